import { message } from '#shared/messages/message';
import { bridge } from '../bridge/client';
import { sayFailure } from '../state/remark';
import { changeSettings, settings } from '../state/settings';
import { view } from '../state/table';
import { canAsk, withConsent } from './consent';
import { outlook } from './state';

/** The setting shows the question in every game, but it is answered only in a game that may be marked. */
export const isOutlookOn = (): boolean =>
  settings.value.showOutlook &&
  (view.value.assisted || (outlook.value !== null && outlook.value !== 'withheld'));

async function turnOn(): Promise<void> {
  if (!settings.value.showOutlook) return changeSettings({ showOutlook: true });
  const allowed = await bridge.call('allowOutlook');
  if (!allowed.ok) sayFailure(allowed);
}

export async function toggleOutlook(): Promise<void> {
  if (!(await canAsk())) return;
  if (isOutlookOn()) return changeSettings({ showOutlook: false });
  const [action, note] = [message('consent-turn-on'), message('consent-one-game')];
  return withConsent({ action, note, proceed: turnOn });
}
