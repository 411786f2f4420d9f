// The usual ways to deal a row of piles, so that the player need not set each card.
import { each, faceUp, topUp } from '#shared/games/shorthand';
import { MOST } from '#shared/rules/limits';
import type { PileDeal } from '#shared/rules/vocabulary';

type Piles = readonly PileDeal[];

export const FACINGS = {
  all: faceUp,
  top: (heights) => topUp(heights),
  two: (heights) => topUp(heights, 2),
  three: (heights) => topUp(heights, 3),
  five: (heights) => topUp(heights, 5),
  alternate: (heights) => heights.map((height) => 'du'.repeat(height).slice(height)),
  none: (heights) => heights.map((height) => 'd'.repeat(height)),
} satisfies Record<string, (heights: readonly number[]) => PileDeal[]>;
export type Facing = keyof typeof FACINGS;

export const heightsOf = (piles: Piles): number[] => piles.map(({ length }) => length);

/** Undefined where the piles follow none of the usual ways. */
export const facingOf = (piles: Piles): Facing | undefined =>
  (Object.keys(FACINGS) as Facing[]).find(
    (facing) => FACINGS[facing](heightsOf(piles)).join() === piles.join(),
  );

/** Which cards lie face up stays as it was, as far as it can. */
export function withHeights(piles: Piles, wanted: readonly number[]): PileDeal[] {
  const heights = wanted.map((height) => Math.max(0, Math.min(height, MOST.dealtToPile)));
  const facing = facingOf(piles);
  if (facing) return FACINGS[facing](heights);
  return heights.map((height, at) => {
    const old = piles[Math.min(at, piles.length - 1)] || 'u';
    return old.padStart(height, old[0]).slice(Math.max(0, old.length - height));
  });
}

/** New piles carry on a staircase, and are otherwise like the last. */
export function withCount(piles: Piles, count: number): PileDeal[] {
  const heights = heightsOf(piles);
  const slope = (heights[1] ?? heights[0]) - heights[0];
  const isStairs = heights.every((height, at) => height === heights[0] + slope * at);
  const next = (at: number) => (isStairs ? heights[0] + slope * at : heights.at(-1)!);
  return withHeights(
    piles,
    each(count, 0).map((_, at) => heights[at] ?? next(at)),
  );
}

/** As evenly as they go, with the longer piles first. */
export function withTotal(piles: Piles, total: number): PileDeal[] {
  const { length } = piles;
  return withHeights(
    piles,
    piles.map((_, at) => Math.ceil((total - at) / length)),
  );
}
