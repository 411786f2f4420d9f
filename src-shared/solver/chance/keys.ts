import { scramble } from '../../cards/shuffle';
import type { Ruleset } from '../../rules/ruleset';

/** Names a game by its rules, less those that hardly bear on how often it is won. */
export function rulesKey({ rules }: Ruleset): string {
  const { scoring: _scoring, stakes: _stakes, takeBack: _takeBack, ...playing } = rules;
  const text = JSON.stringify(playing, sortingKeys);
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = scramble(hash + text.charCodeAt(index));
  return hash.toString(36);
}

function sortingKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export const ANY_GAME = 'any';

/** The networks that could serve a game, from that of its style with as many cards, suits and columns to the one for any game. */
export function networkKeys({ traits, pack, piles, copies }: Ruleset): string[] {
  const suits = copies.subarray(0, 4).filter((count) => count > 0).length;
  const shape = [pack.length, suits, piles.tableau.length].join('-');
  return [`${traits.style}/${shape}`, traits.style, ANY_GAME];
}
