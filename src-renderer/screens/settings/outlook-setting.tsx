import { canSeeEveryCard } from '../../assist/consent';
import { settings } from '../../state/settings';
import { t } from '../../text/words';
import { FlagSetting } from './setting';

/** Turning it on is the player's consent for the game on the table, so its help has to say so. */
export function OutlookSetting() {
  const marksNow = !settings.value.showOutlook && canSeeEveryCard();
  const help = t('outlook-setting-help', { marksNow });
  return <FlagSetting name="showOutlook" label={t('outlook-question')} help={help} />;
}
