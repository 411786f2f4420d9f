/** Every card of one word. */
export const CARDS = (1 << 26) - 1;
export const KINGS = 3 << 24;
const FIRST_TWINS = 0x1555555;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const withTwins = (cards: number): number => ((cards | (cards >> 1)) & FIRST_TWINS) * 3;

/**
 * The cards whose pair has a member with nothing on it, because more of the pair is `shown` than
 * there are cards `resting` on it. Which member that is does not matter: one move exchanges them.
 */
function roomOnPairs(shown: number, resting: number): number {
  const above = resting << 2;
  const oneOverNone = (shown | (shown >> 1)) & ~(above | (above >> 1));
  const twoOverOne = shown & (shown >> 1) & ~(above & (above >> 1));
  return ((oneOverNone | twoOverOne) & FIRST_TWINS) * 3;
}

/** The same for any building rule. In suit, a card has one parent and its twin is no help. */
export const roomOn = (shown: number, resting: number, inSuit: boolean): number =>
  inSuit ? shown & ~(resting << 2) : roomOnPairs(shown, resting);

/** One word of the cards on the foundations, from that word's table in `KlondikeRules`. */
export const cardsHome = (table: Int32Array, heights: number): number =>
  table[heights & 15] |
  table[16 + ((heights >> 4) & 15)] |
  table[32 + ((heights >> 8) & 15)] |
  table[48 + (heights >> 12)];

export const has = (word0: number, word1: number, code: number): boolean =>
  ((code < 32 ? word0 : word1) & (1 << code)) !== 0;

export const swapTwins = (cards: number): number =>
  ((cards & FIRST_TWINS) << 1) | ((cards >> 1) & FIRST_TWINS);

/** The shown cards with nothing on them, given which resting cards lie on the other suit. */
export const uncovered = (shown: number, resting: number, crossed: number): number =>
  shown & ~(((resting & ~crossed) | swapTwins(crossed)) << 2);

/** One bit for each pair of both words. Twins that both rest are crossed together or not at all. */
export const byPair = (cards0: number, cards1: number): number =>
  (withTwins(cards0) & FIRST_TWINS) | (withTwins(cards1) & ~FIRST_TWINS);
