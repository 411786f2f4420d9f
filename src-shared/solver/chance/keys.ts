import type { Ruleset } from '../../rules/ruleset';

export const ANY_GAME = 'any';

/** The networks that could serve a game, from that of its style with as many cards, suits and columns to the one for any game. */
export function networkKeys({ traits, pack, piles, copies }: Ruleset): string[] {
  const suits = copies.subarray(0, 4).filter((count) => count > 0).length;
  const shape = [pack.length, suits, piles.tableau.length].join('-');
  return [`${traits.style}/${shape}`, traits.style, ANY_GAME];
}
