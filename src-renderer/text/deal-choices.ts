import type { Settings } from '#shared/bridge/settings';
import { t } from './words';

/** What new deals can be, in the order shown. Like `t`, it is called while rendering. */
export const dealChoiceLabels = (): Record<Settings['deals'], string> => ({
  random: t('settings-deals-random'),
  winnable: t('settings-deals-winnable'),
  easy: t('grade-name', { grade: 'easy' }),
  medium: t('grade-name', { grade: 'medium' }),
  hard: t('grade-name', { grade: 'hard' }),
});
