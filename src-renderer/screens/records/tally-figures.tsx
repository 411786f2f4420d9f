import type { Statistics } from '#shared/bridge/records';
import type { Tally } from '#shared/records/tally';
import { Figures } from '../../components/figures';
import { formatMoney, formatNumber, formatTime } from '../../text/format';
import { settings } from '../../state/settings';
import { variantName } from './variant-name';

const NONE = '–';

/** Never rounded to all or nothing unless it is. */
function winRate({ played, won }: Tally): string {
  if (played === 0) return NONE;
  const percent = Math.round((100 * won) / played);
  return `${Math.min(Math.max(percent, won > 0 ? 1 : 0), won < played ? 99 : 100)}%`;
}

const bestTime = ({ bestTimeMs }: Tally) => (bestTimeMs === null ? NONE : formatTime(bestTimeMs));

export function TallyFigures({ tally }: { tally: Tally }) {
  const { showClock, showScore } = settings.value;
  const { bankroll, assistedWins } = tally;
  const counts = [
    { label: 'Played', value: formatNumber(tally.played) },
    { label: 'Won', value: formatNumber(tally.won) },
    { label: 'Win rate', value: winRate(tally) },
    { label: 'Streak', value: formatNumber(tally.streak) },
    { label: 'Best streak', value: formatNumber(tally.longestStreak) },
  ];
  const others = [
    showClock && ['Best time', bestTime(tally)],
    ['Fewest moves', tally.fewestMoves ?? NONE],
    assistedWins > 0 && ['Assisted wins', formatNumber(assistedWins)],
    showScore && bankroll !== null && ['Bankroll', formatMoney(bankroll)],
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
  const { showClock } = settings.value;
  return (
    <table class="records-table">
      <thead>
        <tr class="eyebrow">
          <th scope="col">{rows.length > MOST_ROWS ? 'Most played' : 'Game'}</th>
          <th scope="col">Played</th>
          <th scope="col">Won</th>
          <th scope="col">Rate</th>
          {showClock && <th scope="col">Best time</th>}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, MOST_ROWS).map(({ variant, tally }) => (
          <tr key={variant}>
            <th scope="row">{variantName(variant)}</th>
            <td>{formatNumber(tally.played)}</td>
            <td>{formatNumber(tally.won)}</td>
            <td>{winRate(tally)}</td>
            {showClock && <td>{bestTime(tally)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
