import { Check, Copy, X } from 'lucide-preact';
import type { ComponentProps } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { message } from '#shared/messages/message';
import { copyText } from '../bridge/files';
import { worded } from '../text/words';
import { Button, IconButton } from './button';

const ANSWER_MS = 2000;
const ANSWERS = {
  copied: { icon: Check, label: message('button-copied') },
  failed: { icon: X, label: message('button-not-copied') },
};

interface CopyButtonProps extends Pick<ComponentProps<typeof Button>, 'tone' | 'class'> {
  text: string;
  label: string;
  iconOnly?: boolean;
}

/** Says for a moment whether the text reached the clipboard. */
export function CopyButton({ text, label, iconOnly, ...rest }: CopyButtonProps) {
  const [outcome, setOutcome] = useState<keyof typeof ANSWERS>();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), ANSWER_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => setOutcome((await copyText(text)).ok ? 'copied' : 'failed');
  const answer = outcome && ANSWERS[outcome];
  const shown = { icon: answer?.icon ?? Copy, label: worded(answer?.label ?? label) };
  return iconOnly ? (
    <IconButton {...rest} {...shown} aria-live="polite" onClick={copy} />
  ) : (
    <Button {...rest} icon={shown.icon} aria-live="polite" onClick={copy}>
      {shown.label}
    </Button>
  );
}
