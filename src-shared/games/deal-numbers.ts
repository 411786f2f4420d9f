import { MAX_DEAL } from '../cards/shuffle';
import type { Rules } from '../rules/vocabulary';

/** In place of a number, for cards that the player has brought. */
export const BROUGHT = 0;
export const isBrought = ({ deal }: { deal: number }): boolean => deal === BROUGHT;

/** Those of the games that number their deals as FreeCell does. */
export const LOWEST_DEAL = -2;
export const HIGHEST_DEAL = 2 ** 33 - 1;

/** A game's numbers run from 1 to `most`, and may take in -1 and -2. */
export function dealRangeOf({ microsoftDeals, decks, suits, without, jokers }: Rules) {
  const isOneDeck = decks === 1 && !suits && !without?.length && !jokers;
  return {
    most: microsoftDeals ? HIGHEST_DEAL : MAX_DEAL,
    hasNegatives: microsoftDeals === true && isOneDeck,
  };
}

export function hasDeal(rules: Rules, deal: number): boolean {
  const { most, hasNegatives } = dealRangeOf(rules);
  const least = hasNegatives ? LOWEST_DEAL : 1;
  return Number.isInteger(deal) && deal !== BROUGHT && deal >= least && deal <= most;
}
