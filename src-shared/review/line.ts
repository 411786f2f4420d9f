import type { Deal } from '../rules/deal';
import { makeMove } from '../rules/make-move';
import type { Move } from '../rules/move';
import { openingPosition } from '../rules/opening';
import type { Position } from '../rules/position';
import type { Ruleset } from '../rules/ruleset';
import { shuffleIsToCome, shuffles } from '../rules/traits';
import { countUnseen } from '../solver/hints/belief';

/** A game as it was played: every move since the deal, automatic ones too. */
export interface Line {
  ruleset: Ruleset;
  deal: Deal;
  moves: readonly Move[];
}

/** After the first `count` moves. */
export function positionAt({ ruleset, deal, moves }: Line, count = moves.length): Position {
  const position = openingPosition(ruleset, deal);
  for (const move of moves.slice(0, count)) makeMove(position, move);
  return position;
}

/** Whether luck has no further part: the player has seen every card, and none will be shuffled. */
export const isOpen = (position: Position): boolean =>
  countUnseen(position) === 0 && !shuffleIsToCome(position);

/** Whether a legal move, not yet made, would show a new card or shuffle. */
export function bringsNews(position: Position, move: Move): boolean {
  if (shuffles(position, move)) return true;
  const after = position.clone();
  makeMove(after, move);
  return countUnseen(after) < countUnseen(position);
}
