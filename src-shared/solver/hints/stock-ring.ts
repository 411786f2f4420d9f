import { visibleFingerprint } from '../../rules/fingerprint';
import { makeMove } from '../../rules/make-move';
import { STOCK_MOVE, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { showsBlank } from './belief';

/**
 * What is left of a plan made from the top of the next pass, once its draws have come round to this
 * position. Drawing does not change that plan, so it cannot lead a player round and round the stock.
 * `plan` must leave its position as it was.
 */
export function planRoundTheRing(
  belief: Position,
  plan: (top: Position) => Move[],
): Move[] | undefined {
  if (!belief.ruleset.traits.stockIsRing) return undefined;
  const position = belief.clone();
  while (position.height(position.ruleset.piles.waste) > 0) {
    makeMove(position, STOCK_MOVE);
    if (showsBlank(position)) return undefined;
  }
  const here = visibleFingerprint(belief);
  const line = plan(position);
  for (const [index, move] of line.entries()) {
    if (visibleFingerprint(position) === here) return line.slice(index);
    if (move !== STOCK_MOVE) break;
    makeMove(position, move);
  }
  return undefined;
}
