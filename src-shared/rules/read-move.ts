import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import { isWon } from './goal';
import { checkMove } from './legal-moves';
import { makeMove } from './make-move';
import type { Move } from './move';
import { parseMove } from './notation';
import type { Position } from './position';
import { refusal } from './refusals';

/** The move if it is legal, and otherwise why not. */
export function allowMove(position: Position, move: Move): Result<Move> {
  if (isWon(position)) return fail(message('refusal-game-won'));
  const objection = checkMove(position, move);
  return objection ? fail(refusal(position, move, objection)) : succeed(move);
}

/** The legal move that a text spells. */
export function readMove(position: Position, text: string): Result<Move> {
  const move = parseMove(position.ruleset.piles, text);
  return move.ok ? allowMove(position, move.value) : move;
}

/** Makes the moves in turn, and stops at the first that is not legal. */
export function playLine(
  position: Position,
  line: readonly string[],
  afterMove?: (move: Move) => void,
): Result<Move[]> {
  const moves: Move[] = [];
  for (const text of line) {
    const move = readMove(position, text);
    if (!move.ok)
      return fail(
        message('line-bad-move', {
          number: String(moves.length + 1),
          move: text.slice(0, 20),
          cause: move.error,
        }),
      );
    makeMove(position, move.value);
    moves.push(move.value);
    afterMove?.(move.value);
  }
  return succeed(moves);
}
