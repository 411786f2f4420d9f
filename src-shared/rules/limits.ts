import type { Zod } from './mechanism';

/** The largest that rules may ask for. A card's id, a pile's height and a counter each fit a byte. */
export const MOST = {
  decks: 4,
  cards: 208,
  piles: 128,
  dealtToPile: 104,
  foundationSets: 16,
  foundationsInSet: 16,
  cells: 16,
  draw: 13,
  passes: 20,
  redeals: 20,
  money: 1000,
};

export const countUpTo = (z: Zod, most: number) => z.int().min(1).max(most);

export const countOrUnlimited = (z: Zod, most: number) =>
  z.union([countUpTo(z, most), z.literal('unlimited')]);

export const limitOf = (count: number | 'unlimited'): number =>
  count === 'unlimited' ? Infinity : count;
