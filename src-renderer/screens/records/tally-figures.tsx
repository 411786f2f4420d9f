import type { Scope, Statistics } from '#shared/bridge/records';
import type { Tally } from '#shared/records/tally';
import { Figures } from '../../components/figures';
import { settings } from '../../state/settings';
import { formatCounter, formatMoney, formatNumber, formatTime } from '../../text/format';
import { t } from '../../text/words';
import { bestScore } from './scores';
import { nameOfVariant } from './variant-name';

const NONE = '–';

/** Never rounded to all or nothing unless it is. */
function winRate({ played, won }: Tally): string {
  if (played === 0) return NONE;
  const [least, most] = [won > 0 ? 1 : 0, won < played ? 99 : 100];
  const percent = Math.round((100 * won) / played);
  return t('statistics-percent', { percent: Math.min(Math.max(percent, least), most) });
}

const bestTime = ({ bestTimeMs }: Tally) => (bestTimeMs === null ? NONE : formatTime(bestTimeMs));

export function TallyFigures({ tally, scope }: { tally: Tally; scope: Scope }) {
  const { showClock, showScore, timedScore } = settings.value;
  const { bankroll, assistedWins, cleanWins, fewestMoves } = tally;
  const isTimed = timedScore && tally.bestTimedScore !== null;
  const counts = [
    { label: t('statistics-played'), value: formatNumber(tally.played) },
    { label: t('statistics-won'), value: formatNumber(tally.won) },
    { label: t('statistics-win-rate'), value: winRate(tally) },
    { label: t('statistics-streak'), value: formatNumber(tally.streak) },
    { label: t('statistics-best-streak'), value: formatNumber(tally.longestStreak) },
  ];
  const others = [
    showClock && [t('statistics-best-time'), bestTime(tally)],
    [t('statistics-fewest-moves'), fewestMoves === null ? NONE : formatCounter(fewestMoves)],
    showScore &&
      // Different games' scores can't be compared.
      typeof scope === 'object' && [
        t(isTimed ? 'statistics-best-timed-score' : 'statistics-best-score'),
        bestScore(tally) ?? NONE,
      ],
    cleanWins > 0 && [t('statistics-clean-wins'), formatNumber(cleanWins)],
    assistedWins > 0 && [t('statistics-assisted-wins'), formatNumber(assistedWins)],
    showScore &&
      bankroll !== null && [
        t(scope === 'standard' ? 'statistics-bankroll' : 'statistics-winnings'),
        formatMoney(bankroll),
      ],
  ].filter((pair) => pair !== false);
  return (
    <div>
      <Figures figures={counts} />
      <dl class="bests">
        {others.map(([label, value]) => (
          <div key={label}>
            <dt class="soft">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** Enough to see at a glance. The rest are in the list at the side. */
const MOST_ROWS = 25;

export function TallyTable({ rows }: { rows: Statistics['variants'] }) {
  const { showClock, showScore } = settings.value;
  return (
    <table class="records-table">
      <thead>
        <tr class="eyebrow">
          <th scope="col">
            {rows.length > MOST_ROWS ? t('statistics-most-played') : t('statistics-game')}
          </th>
          <th scope="col">{t('statistics-played')}</th>
          <th scope="col">{t('statistics-won')}</th>
          <th scope="col">{t('statistics-rate')}</th>
          {showClock && <th scope="col">{t('statistics-best-time')}</th>}
          {showScore && <th scope="col">{t('statistics-best-score')}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, MOST_ROWS).map(({ variant, tally }) => (
          <tr key={variant}>
            <th scope="row">{nameOfVariant(variant)}</th>
            <td>{formatNumber(tally.played)}</td>
            <td>{formatNumber(tally.won)}</td>
            <td>{winRate(tally)}</td>
            {showClock && <td>{bestTime(tally)}</td>}
            {showScore && <td>{bestScore(tally) ?? NONE}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
