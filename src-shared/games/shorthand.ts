import type { FaceName, RankName } from '../cards/card';
import type { Base, FoundationSet, PileDeal, Sequence } from '../rules/vocabulary';

/** `count` piles that are dealt alike. */
export const each = <T>(count: number, pile: T): T[] => Array.from({ length: count }, () => pile);

/** 1, 2, 3 and so on. */
export const stairs = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => index + 1);

/** The whole numbers from `first` to `last`. */
export const fromTo = (first: number, last: number): number[] => stairs(last).slice(first - 1);

/** Piles of these heights, all face up. */
export const faceUp = (heights: readonly number[]): PileDeal[] =>
  heights.map((height) => 'u'.repeat(height));

/** Piles of these heights, with only the top `shown` cards face up. */
export const topUp = (heights: readonly number[], shown = 1): PileDeal[] =>
  heights.map((height) => 'u'.repeat(Math.min(height, shown)).padStart(height, 'd'));

type Suits = Sequence['suits'];

export const down = (suits: Suits): Sequence => ({ suits, ranks: 'down' });
export const up = (suits: Suits): Sequence => ({ suits, ranks: 'up' });
export const upOrDown = (suits: Suits): Sequence => ({ suits, ranks: 'either' });
export const wrapping = (sequence: Sequence): Sequence => ({ ...sequence, wrap: true });
/** `ranks` has a letter for each, as in "65432A". */
export const inOrder = (suits: Suits, ranks: string): Sequence & Pick<FoundationSet, 'order'> => ({
  suits,
  ranks: 'any',
  order: ranks.split('') as RankName[],
});
export const ANYTHING: Sequence = { suits: 'any', ranks: 'any' };

/** `count` foundations that start from `base`. */
export const built = (
  count: number,
  base: Base,
  sequence: Sequence,
  more: Partial<FoundationSet> = {},
): FoundationSet => ({ count, base, ...sequence, ...more });

/** Every card of these ranks and suits, each given as a string of letters. */
export const cardsOf = (ranks: string, suits = 'CDHS'): FaceName[] =>
  ranks.split('').flatMap((rank) => suits.split('').map((suit) => (rank + suit) as FaceName));
