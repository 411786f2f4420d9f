import { isWon } from './goal';
import type { Gate } from './hooks';
import { kindOf, MoveList, type Move } from './move';
import { MOVE_KINDS } from './move-kinds';
import type { Check } from './objection';
import type { Position } from './position';

/**
 * Appends every legal move. With `distinct`, a search is spared those that differ only in which
 * of two like places they use, and those that only exchange like places.
 */
export function listMoves(position: Position, moves: MoveList, distinct = false): void {
  const { listers, gates, traits } = position.ruleset;
  const sparesLikes = distinct && traits.assumes.likePlaces;
  const first = moves.length;
  for (const list of listers) list(position, moves, sparesLikes);
  for (const gate of gates) if (gate.isShut(position)) dropBarred(position, gate, moves, first);
}

function dropBarred(position: Position, gate: Gate, moves: MoveList, first: number): void {
  let kept = first;
  for (let index = first; index < moves.length; index++) {
    if (!gate.check(position, moves.items[index])) moves.items[kept++] = moves.items[index];
  }
  moves.length = kept;
}

/** None once the game is won. */
export function legalMoves(position: Position, distinct = false): Move[] {
  const moves = new MoveList();
  if (!isWon(position)) listMoves(position, moves, distinct);
  return moves.toArray();
}

/** What stands against a move, or undefined if it is legal. */
export function checkMove(position: Position, move: Move): Check {
  for (const gate of position.ruleset.gates) {
    const objection = gate.isShut(position) && gate.check(position, move);
    if (objection) return objection;
  }
  return MOVE_KINDS[kindOf(move)].check(position, move);
}

/** Whether the game is waiting for something, such as a choice, before other moves may be made. */
export const isGated = (position: Position): boolean =>
  position.ruleset.gates.some((gate) => gate.isShut(position));
