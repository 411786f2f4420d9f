import type { Mistake, Review } from './review-schema';

export type { Mark, Mistake, Review, Stage } from './review-schema';

export const isWhole = ({ stage }: Review): boolean => stage === undefined;

/** How much of the chance of winning a mistake gave away. */
export const costOf = ({ chances }: Review, { at, chance }: Mistake): number =>
  (chances[at] ?? chance) - chance;

/** The chance after a move, before any card that it showed is counted. */
export const chanceAfter = ({ chances, mistakes }: Review, at: number): number | null =>
  mistakes.find((mistake) => mistake.at === at)?.chance ?? chances[at];

/** Below zero for an unlucky card. */
export const luckOf = (review: Review, at: number): number =>
  (review.chances[at + 1] ?? 0) - (chanceAfter(review, at) ?? 0);
