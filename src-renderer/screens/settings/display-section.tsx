import { t } from '../../text/words';
import { ChoiceSetting, FlagSetting } from './setting';

export function DisplaySection() {
  return (
    <>
      <ChoiceSetting
        name="theme"
        label={t('settings-theme')}
        labels={{
          system: t('settings-theme-system'),
          light: t('settings-theme-light'),
          dark: t('settings-theme-dark'),
        }}
      />
      <FlagSetting name="showClock" label={t('settings-clock')} help={t('settings-clock-help')} />
      <FlagSetting name="showScore" label={t('settings-score')} help={t('settings-score-help')} />
      <FlagSetting
        name="showStatistics"
        label={t('settings-statistics')}
        help={t('settings-statistics-help')}
      />
      <FlagSetting
        name="showCollection"
        label={t('settings-collection')}
        help={t('settings-collection-help')}
      />
    </>
  );
}
