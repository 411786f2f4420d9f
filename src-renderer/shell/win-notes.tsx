import { Sparkles } from 'lucide-preact';
import { isBrought } from '#shared/games/deal-numbers';
import { isUnaided, maySetBests, MOST_HINTS_FOR_A_BEST } from '#shared/records/standing';
import { clockPoints } from '#shared/rules/scores/clock';
import { isTimed, showsBankroll } from '../state/score';
import { settings } from '../state/settings';
import { view } from '../state/table';
import { formatCounter, formatFacts } from '../text/format';
import { formatHelp } from '../text/score';
import { t } from '../text/words';
import { bankrollCaveat, useTableBankroll } from './bankroll';

/** The small print under the win panel's figures. */
export function WinNotes() {
  const { scoreKind } = view.value;
  const { showScore, showStatistics } = settings.value;
  return (
    <div class="win-notes soft">
      {showScore && isTimed(scoreKind) && <ClockPoints />}
      {scoreKind === 'money' && showsBankroll() && <Bankroll />}
      {showStatistics && !isBrought(view.value) && <Help />}
    </div>
  );
}

function ClockPoints() {
  const { score, elapsedMs } = view.value;
  const { penalty, bonus } = clockPoints(score, elapsedMs, true);
  const facts = formatFacts(
    t('win-points', { points: formatCounter(score) }),
    penalty > 0 && t('win-time-penalty', { points: formatCounter(penalty) }),
    bonus > 0 && t('win-time-bonus', { points: formatCounter(bonus) }),
  );
  return penalty + bonus > 0 ? <p>{facts}</p> : null;
}

function Bankroll() {
  const money = useTableBankroll();
  return <p>{formatFacts(money && t('bankroll-stands', { money }), bankrollCaveat())}</p>;
}

function Help() {
  const game = view.value;
  if (isUnaided(game)) {
    return (
      <p class="clean-win">
        <Sparkles size={14} />
        {t('score-clean-win')}
      </p>
    );
  }
  const isHinted = !game.assisted && !maySetBests(game);
  const help = formatHelp(game);
  return (
    <>
      {help && <p>{help}</p>}
      {isHinted && <p>{t('win-too-many-hints', { most: MOST_HINTS_FOR_A_BEST })}</p>}
    </>
  );
}
