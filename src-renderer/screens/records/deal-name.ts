import { isBrought } from '#shared/games/deal-numbers';
import type { SetAsideGame } from '#shared/bridge/table';
import { formatDate, formatFacts } from '../../text/format';
import { t } from '../../text/words';

/** A daily challenge goes by its date, and any other deal by its number. */
export function dealName({
  deal,
  daily,
  tier,
}: Pick<SetAsideGame, 'deal' | 'daily' | 'tier'>): string {
  if (isBrought({ deal })) return t('history-brought');
  if (!daily) return t('history-deal', { deal: String(deal) });
  const day = t('history-daily', { date: formatDate(daily) });
  return tier ? formatFacts(day, t('challenge-tier', { tier })) : day;
}
