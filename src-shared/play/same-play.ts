import { cardCountOf, fromOf, kindOf, toOf, TRANSFER, type Move } from '../rules/move';
import type { Position } from '../rules/position';

/** Whether two moves differ at most in which of two like empty places they use. */
export function isSamePlay(position: Position, one: Move, other: Move): boolean {
  const { roles } = position.ruleset.piles;
  return (
    one === other ||
    ([one, other].every((move) => kindOf(move) === TRANSFER && position.height(toOf(move)) === 0) &&
      fromOf(one) === fromOf(other) &&
      cardCountOf(one) === cardCountOf(other) &&
      roles[toOf(one)] === roles[toOf(other)])
  );
}
