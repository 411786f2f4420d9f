import type { Random } from '#shared/cards/shuffle';
import { visibleFingerprint } from '#shared/rules/fingerprint';
import { cardsToGo, isWon } from '#shared/rules/goal';
import { legalMoves } from '#shared/rules/legal-moves';
import { makeMove } from '#shared/rules/make-move';
import { REDEAL_MOVE, STOCK_MOVE, type Move } from '#shared/rules/move';
import type { Position } from '#shared/rules/position';

const MOST_MOVES_A_CARD = 8;
/** After this many moves that take no card home, it turns to the stock. */
const MOST_IDLE_MOVES = 10;

/**
 * Whether a deal is won without thought: by any move that brings the goal nearer, or else any that
 * leads somewhere new and no further from it, or else the stock.
 */
export function winsCarelessly(position: Position, random: Random): boolean {
  const visited = new Set([visibleFingerprint(position)]);
  let idle = 0;
  for (let left = MOST_MOVES_A_CARD * position.ruleset.pack.length; left > 0; left--) {
    const toGo = cardsToGo(position);
    const meritOf = (move: Move): number => {
      makeMove(position, move);
      const gain = toGo - cardsToGo(position);
      const isNew = gain > 0 || (gain === 0 && !visited.has(visibleFingerprint(position)));
      position.rewind(0);
      if (move === STOCK_MOVE || move === REDEAL_MOVE) return idle < MOST_IDLE_MOVES ? 1 : 3;
      return gain > 0 ? 4 : isNew ? 2 : 0;
    };
    position.forget();
    const moves = legalMoves(position, true);
    const merits = moves.map(meritOf);
    const highest = Math.max(1, ...merits);
    const best = moves.filter((_, index) => merits[index] === highest);
    if (best.length === 0) break;
    makeMove(position, best[random(best.length)]);
    visited.add(visibleFingerprint(position));
    idle = highest === 2 ? idle + 1 : 0;
  }
  return isWon(position);
}
