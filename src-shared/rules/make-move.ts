import { cardCountOf, fromOf, kindOf, toOf, TRANSFER, type Move } from './move';
import { MOVE_KINDS } from './move-kinds';
import type { Position } from './position';
import { followUp, transfer } from './transfer';

/** Makes a legal move, with all that the rules then force. `Position.rewind` takes it back. */
export function makeMove(position: Position, move: Move): void {
  // Nearly every move of a search is a transfer, and a direct call can be inlined.
  if (kindOf(move) === TRANSFER) transfer(position, fromOf(move), toOf(move), cardCountOf(move));
  else MOVE_KINDS[kindOf(move)].make(position, move);
  followUp(position);
}
