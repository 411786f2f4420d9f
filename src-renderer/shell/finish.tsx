import './panels.css';
import { useEffect } from 'preact/hooks';
import { message } from '#shared/messages/message';
import { announce } from '../state/table';
import { isEnabled } from '../commands/actions';
import { CommandButton } from '../commands/command-button';
import { tipFor } from './tool';
import { useTableFocusAfter } from './use-table-focus';

/** Offered on the table itself, where the player is looking. */
export function Finish() {
  const shown = isEnabled('finish');
  useEffect(() => {
    if (shown) announce(message('finish-spoken'));
  }, [shown]);
  useTableFocusAfter(shown);
  if (!shown) return null;
  return <CommandButton name="finish" tone="brass" class="finish" title={tipFor('finish')} />;
}
