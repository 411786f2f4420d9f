import { isTableBanked, useBankroll } from '../state/score';
import { openScreens } from '../state/screens';
import { view } from '../state/table';
import { formatMoney } from '../text/format';
import { t } from '../text/words';

/** As it stands with the game on the table. A screen may have reset or imported results. */
export function useTableBankroll(): string | undefined {
  const { attempt, status } = view.value;
  const bankroll = useBankroll([attempt, status === 'won', openScreens.value.length === 0]);
  return bankroll === undefined ? undefined : formatMoney(bankroll ?? 0);
}

/** Why the game on the table, which is for stakes, will not count in full. */
export function bankrollCaveat(): string | undefined {
  if (!isTableBanked()) return t('bankroll-left-out');
  return view.value.assisted ? t('bankroll-no-winnings') : undefined;
}
