import type { GameRecord } from '#shared/records/game-record';
import { formatDate } from '../../text/format';
import { t } from '../../text/words';

/** A daily challenge goes by its date, and any other deal by its number. */
export const dealName = ({ deal, daily }: Pick<GameRecord, 'deal' | 'daily'>): string =>
  daily
    ? t('history-daily', { date: formatDate(daily) })
    : t('history-deal', { deal: String(deal) });
