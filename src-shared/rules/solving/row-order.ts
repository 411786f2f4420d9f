// For Osmosis, whose rows take a rank only once the row before holds it. No card ever spoils another's
// way home there, so all that is left to choose is the order in which the suits start their rows.
import { NO_CARD, rankOf, suitOf } from '../../cards/card';
import { NO_RANK, type Position } from '../position';

const ALL_RANKS = (1 << 13) - 1;

/** Whether the tableau cannot be cleared in any order of the rows, even with the whole stock free. */
export function noRowOrderClears(position: Position): boolean {
  if (position.baseRank === NO_RANK) return false;
  const tops = position.ruleset.piles.foundations.map((pile) => position.top(pile));
  return !someOrderClears(position, tops.filter((top) => top !== NO_CARD).map(suitOf));
}

function someOrderClears(position: Position, suits: number[]): boolean {
  const others = [0, 1, 2, 3].filter((suit) => !suits.includes(suit));
  if (others.length === 0) return clears(position, suits);
  return others.some((suit) => someOrderClears(position, [...suits, suit]));
}

function clears(position: Position, suits: number[]): boolean {
  const piles = position.ruleset.piles.tableau.map((pile) => position.cards(pile));
  const base = 1 << position.baseRank;
  /** By suit, the ranks that are not on the tableau. */
  const free = suits.map(() => ALL_RANKS);
  for (const card of piles.flat()) free[suitOf(card)] &= ~(1 << rankOf(card));
  const goesHome = (card: number | undefined) => {
    if (card === undefined) return false;
    const needed = base | (1 << rankOf(card));
    const earlier = suits.slice(0, suits.indexOf(suitOf(card)));
    const isStarted = needed === base || (free[suitOf(card)] & base) !== 0;
    return isStarted && earlier.every((suit) => (free[suit] & needed) === needed);
  };
  for (let pile; (pile = piles.find((cards) => goesHome(cards.at(-1))));) {
    const card = pile.pop()!;
    free[suitOf(card)] |= 1 << rankOf(card);
  }
  return piles.every((cards) => cards.length === 0);
}
