import { OpeningPicture } from '../../components/picture';
import { settings } from '../../state/settings';
import { currentGame } from '../../state/table';
import { t } from '../../text/words';
import { ChoiceSetting, FlagSetting } from './setting';

export function PlaySection() {
  return (
    <>
      <ChoiceSetting
        name="clicks"
        label={t('settings-clicks')}
        help={t('settings-clicks-help', { mode: settings.value.clicks })}
        labels={{
          play: t('settings-clicks-play'),
          select: t('settings-clicks-select'),
          double: t('settings-clicks-double'),
        }}
      />
      <ChoiceSetting
        name="autoMove"
        label={t('settings-auto-move')}
        help={t('settings-auto-move-help', { mode: settings.value.autoMove })}
        // Each choice acts at once, so arrow keys must not pass Always on the way to another.
        labels={{
          off: t('settings-auto-move-off'),
          safe: t('settings-auto-move-safe'),
          always: t('settings-auto-move-always'),
        }}
      />
      <FlagSetting
        name="timedScore"
        label={t('settings-timed-score')}
        help={t('settings-timed-score-help')}
      />
      <FlagSetting
        name="leftHanded"
        label={t('settings-left-handed')}
        help={t('settings-left-handed-help')}
      />
      <OpeningPicture
        class="layout-preview"
        game={currentGame.value}
        label={t('settings-layout-picture')}
      />
    </>
  );
}
