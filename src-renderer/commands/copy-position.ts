import { message } from '#shared/messages/message';
import { bridge } from '../bridge/client';
import { copyText } from '../bridge/files';
import { say, sayFailure } from '../state/remark';
import { openScreen } from '../state/screens';
import { view } from '../state/table';

async function copy(seesEveryCard: boolean): Promise<void> {
  const text = await bridge.call('positionText', { seesEveryCard });
  if (!text.ok) return sayFailure(text);
  if (text.value === null) {
    return openScreen('seeEveryCard', {
      attempt: view.value.attempt,
      action: message('position-copy-anyway'),
      terms: message('position-copy-terms'),
      proceed: () => copy(true),
    });
  }
  const copied = await copyText(text.value);
  say(copied.ok ? message('position-copied') : copied.error);
}

/** Asks first if the text would tell the player of cards that they have not seen. */
export const copyPosition = (): Promise<void> => copy(false);
