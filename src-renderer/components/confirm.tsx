import type { ComponentChildren } from 'preact';
import { t } from '../text/words';
import { Button } from './button';
import { Dialog } from './dialog';

interface ConfirmProps {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  onAnswer: (confirmed: boolean) => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function Confirm({ title, action, onAnswer, children }: ConfirmProps) {
  const footer = (
    <>
      <Button autofocus onClick={() => onAnswer(false)}>
        {t('button-cancel')}
      </Button>
      <Button tone="danger" onClick={() => onAnswer(true)}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="small" isQuestion footer={footer} onClose={() => onAnswer(false)}>
      {children}
    </Dialog>
  );
}
