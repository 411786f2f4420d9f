import { Check, ChevronsDown, ChevronsUp, Minus, X } from 'lucide-preact';
import type { Line } from '#shared/review/line';
import { luckOf, type Review } from '#shared/review/review';

const ICONS = {
  slip: Minus,
  mistake: X,
  blunder: X,
  better: Check,
  lucky: ChevronsUp,
  unlucky: ChevronsDown,
};
export type SignKind = keyof typeof ICONS;

/** The same on the chart, in the list and on the table. Words always stand beside it. */
export function Sign({ kind }: { kind: SignKind }) {
  const Icon = ICONS[kind];
  return (
    <span class={`review-sign ${kind}`} aria-hidden="true">
      <Icon size={12} />
    </span>
  );
}

export interface Moment {
  kind: Exclude<SignKind, 'better'>;
  at: number;
  /** Where the replay shows it: before a mistake, and after a card. */
  cursor: number;
}

export const momentsOf = (review: Review): Moment[] =>
  [
    ...review.luck.map((at): Moment => {
      return { kind: luckOf(review, at) > 0 ? 'lucky' : 'unlucky', at, cursor: at + 1 };
    }),
    ...review.mistakes.map(({ at, mark }) => ({ kind: mark, at, cursor: at })),
  ].sort((one, other) => one.cursor - other.cursor);

export const isLuck = ({ kind }: Moment): boolean => kind === 'lucky' || kind === 'unlucky';

export const chartTitle = ({ goal }: Line) => (goal ? 'review-goal-chart' : 'review-chart');

/** Never rounded to all or nothing unless it is. */
export const percentOf = (chance: number): number =>
  chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance;
