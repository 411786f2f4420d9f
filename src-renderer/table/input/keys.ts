import { t } from '../../text/words';

/** The table's keys, as the help sheet lists them. keyboard.ts binds them. */
export const tableKeys = (): { keys: string[]; does: string }[] => [
  { keys: ['←', '→'], does: t('table-key-across') },
  { keys: ['↑', '↓'], does: t('table-key-along') },
  { keys: ['Enter'], does: t('table-key-play') },
  { keys: [t('table-cap-space')], does: t('table-key-pick-up') },
  { keys: [t('table-cap-escape')], does: t('table-key-put-back') },
  { keys: ['D'], does: t('table-key-draw') },
  { keys: ['W'], does: t('table-key-waste') },
  { keys: ['1–9', '0'], does: t('table-key-column') },
  { keys: ['M'], does: t('table-key-movable') },
  { keys: [t('table-cap-home'), t('table-cap-end')], does: t('table-key-ends') },
];
