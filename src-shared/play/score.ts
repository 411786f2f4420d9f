import { isFaceDown } from '../cards/card';
import { cardsToGo } from '../rules/goal';
import type { Position } from '../rules/position';

export const PER_CARD_PLACED = 10;
export const PER_CARD_TURNED = 5;

/**
 * Follows from the position alone, so that no run of moves can farm it and undo restores it.
 * `toGoAtFirst` is `cardsToGo` of the opening deal.
 */
export function scoreOf(position: Position, toGoAtFirst: number): number {
  const { score } = position.ruleset;
  if (score) return score(position);
  const placed = Math.max(0, toGoAtFirst - cardsToGo(position));
  return placed * PER_CARD_PLACED + cardsTurned(position) * PER_CARD_TURNED;
}

function cardsTurned(position: Position): number {
  const { ruleset } = position;
  let turned = 0;
  for (const pile of ruleset.piles.tableau) {
    turned += ruleset.patterns[pile].replaceAll('u', '').length;
    turned -= position.cards(pile).filter(isFaceDown).length;
  }
  return turned;
}
