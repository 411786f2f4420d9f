import { PERCENTS } from '../../state/settings';
import { formatPercent } from '../../text/format';
import { t } from '../../text/words';
import { LanguageSetting } from './language-setting';
import { ChoiceSetting, FlagSetting, ListSetting } from './setting';

export function DisplaySection() {
  return (
    <>
      <LanguageSetting />
      <ListSetting
        name="size"
        label={t('settings-size')}
        help={t('settings-size-help')}
        choices={[
          { value: 'auto', label: t('settings-size-auto') },
          ...PERCENTS.map((value) => ({ value, label: formatPercent(value / 100) })),
        ]}
      />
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
