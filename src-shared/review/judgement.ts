import type { Move } from '../rules/move';
import type { Estimate } from '../solver/chance/estimate';
import type { Mark } from './review';

/** Of one move, for a player who knows only what had been seen before it. */
export interface Judgement {
  chance: number;
  bestChance: number;
  /** The standard error of `bestChance`. */
  noise: number;
  /** Null where no move was clearly better. */
  fault: { mark: Mark; better: Move[]; isProven: boolean } | null;
  /** Every card was known, but no search has decided the position. The chances are estimates. */
  isUndecided?: true;
  /** Of such a position: the move that looks best, which is no ground for a mark. */
  likeliest?: Move;
}

export const faultless = ({ chance, noise }: Pick<Estimate, 'chance' | 'noise'>): Judgement => ({
  chance,
  bestChance: chance,
  noise,
  fault: null,
});

/** The least that each mark gives away: in all, or where wins are rare, as a share of the chance. */
const MARKS = [
  { mark: 'blunder', drop: 0.25, share: Infinity },
  { mark: 'mistake', drop: 0.1, share: 0.5 },
  { mark: 'slip', drop: 0.05, share: 0.25 },
] as const;
const LEAST_DROP = 0.02;

export function markFor(bestChance: number, drop: number): Mark | null {
  if (drop < LEAST_DROP) return null;
  return (
    MARKS.find((least) => drop >= Math.min(least.drop, least.share * bestChance))?.mark ?? null
  );
}
