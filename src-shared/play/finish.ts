import { isUnseen } from '../cards/card';
import { fingerprint } from '../rules/fingerprint';
import { isWon } from '../rules/goal';
import { makeMove } from '../rules/make-move';
import { checkStock } from '../rules/mechanisms/stock';
import { cardCountOf, STOCK_MOVE, type Move } from '../rules/move';
import type { Position } from '../rules/position';
import { isUncontested } from '../rules/safety';
import { endCardOf } from '../rules/transfer';
import { homewardMoves, lowestFirst } from './auto-move';

/** Enough for four decks' worth of moves and draws, and few enough to go unnoticed after a move. */
const MOST_POSITIONS = 1500;

/**
 * The rest of a win by foundation moves and draws alone, if there is one. It is looked for only
 * when no unseen card could change the answer, so offering it gives nothing away.
 */
export function finishingLine(position: Position): Move[] | undefined {
  if (isWon(position) || hidesCardsThatMatter(position)) return undefined;
  const drawsCards = position.ruleset.traits.drawsToWaste;
  const visited = new Set<number>();
  const line: Move[] = [];
  const search = (): boolean => {
    if (isWon(position)) return true;
    const key = fingerprint(position);
    if (visited.has(key) || visited.size >= MOST_POSITIONS) return false;
    visited.add(key);
    return choices(position, drawsCards).some((move) => {
      const mark = position.mark();
      makeMove(position, move);
      const wins = search();
      position.rewind(mark);
      if (wins) line.push(move);
      return wins;
    });
  };
  return search() ? line.reverse() : undefined;
}

/** Only where twins compete for a foundation does the order need a search. */
function choices(position: Position, drawsCards: boolean): Move[] {
  const homeward = lowestFirst(position, homewardMoves(position));
  const plain = homeward.find(
    (move) => cardCountOf(move) > 1 || isUncontested(position, endCardOf(position, move)),
  );
  if (plain !== undefined) return [plain];
  return drawsCards && !checkStock(position) ? [...homeward, STOCK_MOVE] : homeward;
}

function hidesCardsThatMatter(position: Position): boolean {
  const { piles, hooks, passes, draws } = position.ruleset;
  // Drawn singly and without end, the stock yields every card whatever its order, unless
  // emptying a column does something, such as refill it.
  const stockOrderMatters =
    passes !== Infinity ||
    draws.some((draw) => draw > 1) ||
    piles.tableau.some((pile) => hooks[pile].onEmptied);
  return piles.names.some(
    (_, pile) => (pile !== piles.stock || stockOrderMatters) && position.cards(pile).some(isUnseen),
  );
}
