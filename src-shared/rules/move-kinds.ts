import { MECHANISMS } from './mechanisms';
import { cardCountOf, fromOf, kindOf, toOf, TRANSFER, transferMove } from './move';
import type { Move, MoveKind } from './move';
import type { Position } from './position';
import { checkTransfer, transfer } from './transfer';

const TRANSFER_KIND: MoveKind = {
  code: TRANSFER,
  gesture: 'transfer',
  pattern: /^([a-z]\d{0,3})-([a-z]\d{0,3})(?::(?<count>\d{1,3}))?$/,
  read: ([from, to], count) => transferMove(from, to, count),
  spell(names, move) {
    const piles = `${names[fromOf(move)]}-${names[toOf(move)]}`;
    return cardCountOf(move) === 1 ? piles : `${piles}:${cardCountOf(move)}`;
  },
  check: (position, move) => checkTransfer(position, fromOf(move), toOf(move), cardCountOf(move)),
  make: (position, move) => transfer(position, fromOf(move), toOf(move), cardCountOf(move)),
};

/** By code. Every game knows every kind, so that it can say why it has no such move. */
export const MOVE_KINDS: readonly MoveKind[] = [
  TRANSFER_KIND,
  ...Object.values(MECHANISMS).flatMap(({ moveKinds = [] }) => moveKinds),
].reduce<MoveKind[]>((byCode, kind) => {
  if (byCode[kind.code]) throw new Error(`Two kinds of move have the code ${kind.code}.`);
  byCode[kind.code] = kind;
  return byCode;
}, []);

/** The cards of a legal move that is made by picking them, and where they go. */
export const pickedIn = (position: Position, move: Move) =>
  MOVE_KINDS[kindOf(move)].picked?.(position, move);
