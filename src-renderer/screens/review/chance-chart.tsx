import './chance-chart.css';
import type { Line } from '#shared/review/line';
import { chanceAfter, type Review } from '#shared/review/review';
import { t } from '../../text/words';
import { chartTitle, isLuck, momentsOf, Sign } from './signs';

interface ChartProps {
  review: Review;
  line: Line;
  move: number;
  onMove: (move: number) => void;
}

/** The chance of winning through the game. It lies over the replay's slider, and shows its place. */
export function ChanceChart({ review, line, move, onMove }: ChartProps) {
  const { chances, undecided } = review;
  const length = chances.length - 1;
  const left = (cursor: number) => `${(100 * cursor) / length}%`;
  const top = (cursor: number) => `${100 - 100 * (chances[cursor] ?? 0)}%`;
  // A move's own doing comes first, and then that of the card that it showed.
  const steps = chances.slice(1).flatMap((next, at) => {
    const [chance, after] = [chances[at], chanceAfter(review, at)];
    if (chance === null || after === null || next === null) return [];
    const middle = after === chance ? '' : `L${at + 0.5},${1 - after}`;
    const isSure = !undecided.includes(at) && !undecided.includes(at + 1);
    return [{ at, isSure, path: `${at},${1 - chance}${middle}L${at + 1},${1 - next}` }];
  });
  const sure = steps.filter(({ isSure }) => isSure);
  const unsure = steps.filter(({ isSure }) => !isSure);
  return (
    <div class="chance-chart" aria-hidden="true">
      <svg viewBox={`0 0 ${length} 1`} preserveAspectRatio="none">
        <path class="area" d={sure.map(({ at, path }) => `M${at},1L${path}V1Z`).join('')} />
        <path class="line" d={sure.map(({ path }) => `M${path}`).join('')} />
        <path class="line undecided" d={unsure.map(({ path }) => `M${path}`).join('')} />
      </svg>
      <span class="chance-title">{t(chartTitle(line))}</span>
      <span class="chance-cursor" style={{ left: left(move) }} />
      {momentsOf(review).map((moment) => (
        <span
          key={`${moment.kind}${moment.at}`}
          class={isLuck(moment) ? 'chance-moment luck' : 'chance-moment'}
          style={{ left: left(moment.cursor), top: isLuck(moment) ? undefined : top(moment.at) }}
          title={t('review-moment', { kind: moment.kind, number: moment.at + 1 })}
          onClick={() => onMove(moment.cursor)}
        >
          <Sign kind={moment.kind} />
        </span>
      ))}
    </div>
  );
}
