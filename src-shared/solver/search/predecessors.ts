import { NO_CARD, rankOf } from '../../cards/card';
import type { Position } from '../../rules/position';
import type { Ruleset } from '../../rules/ruleset';

const RANK_COUNT = 13;

/** Whether the tableau must be cleared onto piles that go up or down one rank at a time. */
export function needsPredecessors({ traits, piles }: Ruleset): boolean {
  const { assumes, walksByOne, takesBack, allGoHome, clearsTableau } = traits;
  if (!walksByOne || takesBack || !assumes.plainHomes || piles.tableau.length === 0) return false;
  // Where only the tableau must be cleared, its cards must have nowhere else to go.
  return allGoHome || (clearsTableau && assumes.plainMoves);
}

const toPlay = new Int32Array(RANK_COUNT);
/** By rank plus one, with room at each end for the rank round the corner. */
const toPlayOn = new Int32Array(RANK_COUNT + 2);

/**
 * Each card of the tableau must be played on a card of its own, one rank away. True if there are
 * too few of those left, whatever the order.
 */
export function lacksPredecessors(position: Position): boolean {
  const { piles, traits } = position.ruleset;
  const wraps = traits.homesWrap;
  for (let rank = 0; rank < RANK_COUNT; rank++) toPlay[rank] = toPlayOn[rank + 1] = 0;
  for (let pile = piles.roles.length - 1; pile >= 0; pile--) {
    if (piles.roles[pile] === 'foundation') {
      const top = position.top(pile);
      if (top === NO_CARD) return false;
      toPlayOn[rankOf(top) + 1]++;
      continue;
    }
    const mustGo = pile < piles.tableau.length ? 1 : 0;
    for (let index = position.height(pile) - 1; index >= 0; index--) {
      const rank = rankOf(position.cardAt(pile, index));
      toPlay[rank] += mustGo;
      toPlayOn[rank + 1]++;
    }
  }
  toPlayOn[0] = wraps ? toPlayOn[RANK_COUNT] : 0;
  toPlayOn[RANK_COUNT + 1] = wraps ? toPlayOn[1] : 0;
  for (let rank = 0; rank < RANK_COUNT; rank++) {
    // No later rank has a use for the rank below, so that is used up first.
    const fromAbove = toPlay[rank] - toPlayOn[rank];
    if (fromAbove > 0 && (toPlayOn[rank + 2] -= fromAbove) < 0) return true;
  }
  return false;
}
