import { legalMoves } from '#shared/rules/legal-moves';
import { makeMove } from '#shared/rules/make-move';
import type { Move } from '#shared/rules/move';
import type { Position } from '#shared/rules/position';

export const WON_DEALS_FILE = 'tests/fixtures/won-deals.json';

/** A deal's number, and a win in which each move is its place among the sorted legal moves. */
export type WonDeal = [number, string];

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Each of these before a digit skips as many moves as there are digits. */
const CARRY = '+';

const choices = (position: Position) => legalMoves(position).sort((one, other) => one - other);

export function packLine(start: Position, line: Move[]): string {
  const position = start.clone();
  const words = line.map((move) => {
    const place = choices(position).indexOf(move);
    makeMove(position, move);
    return CARRY.repeat(Math.floor(place / DIGITS.length)) + DIGITS[place % DIGITS.length];
  });
  return words.join('');
}

/** As many of the moves as are still legal. */
export function unpackLine(start: Position, text: string): Move[] {
  const position = start.clone();
  const line: Move[] = [];
  for (const [, carries, digit] of text.matchAll(/(\+*)(\w)/g)) {
    const move = choices(position).at(carries.length * DIGITS.length + DIGITS.indexOf(digit));
    if (move === undefined) break;
    makeMove(position, move);
    line.push(move);
  }
  return line;
}
