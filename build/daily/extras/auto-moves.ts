import { idOf } from '#shared/cards/card';
import { autoMoves } from '#shared/play/auto-move';
import type { Deal } from '#shared/rules/deal';
import { checkMove, legalMoves } from '#shared/rules/legal-moves';
import { makeMove } from '#shared/rules/make-move';
import { cardCountOf, fromOf, kindOf, toOf, TRANSFER, type Move } from '#shared/rules/move';
import { openingPosition } from '#shared/rules/opening';
import type { Position } from '#shared/rules/position';
import type { Ruleset } from '#shared/rules/ruleset';

const isFoundation = ({ ruleset }: Position, pile: number) =>
  ruleset.piles.roles[pile] === 'foundation';

const isTakeBack = (position: Position, move: Move) =>
  kindOf(move) === TRANSFER && isFoundation(position, fromOf(move));

/** Whether a line makes just the moves that safe auto-move would, so that it holds with that on or off. */
export function agreesWithAutoMove(ruleset: Ruleset, deal: Deal, line: readonly Move[]): boolean {
  const position = openingPosition(ruleset, deal);
  return line.every((move) => {
    const [due = move] = autoMoves(position, 'safe');
    const agrees = due === move && !isTakeBack(position, move);
    makeMove(position, move);
    return agrees;
  });
}

/** The line with each safe move made as soon as it is due. It ends where it cannot be followed so. */
export function withSafeMovesFirst(ruleset: Ruleset, deal: Deal, line: readonly Move[]): Move[] {
  const [original, position] = [openingPosition(ruleset, deal), openingPosition(ruleset, deal)];
  const made: Move[] = [];
  const sentAhead = new Set<number>();
  const make = (move: Move) => {
    makeMove(position, move);
    made.push(move);
  };
  const catchUp = () => {
    for (const move of autoMoves(position, 'safe')) {
      sentAhead.add(idOf(position.top(fromOf(move))));
      make(move);
    }
  };
  const cardOf = (at: Position, move: Move) => idOf(at.fromTop(fromOf(move), cardCountOf(move)));
  catchUp();
  for (const move of line) {
    if (isTakeBack(original, move)) break;
    const card = kindOf(move) === TRANSFER ? cardOf(original, move) : undefined;
    makeMove(original, move);
    if (card !== undefined && sentAhead.has(card)) continue;
    // An ace that went ahead may have taken another foundation.
    const goesHome = (each: Move) =>
      kindOf(each) === TRANSFER && isFoundation(position, toOf(each));
    const same =
      goesHome(move) && checkMove(position, move)
        ? legalMoves(position).find((each) => goesHome(each) && fromOf(each) === fromOf(move))
        : move;
    if (same === undefined || checkMove(position, same)) break;
    if (card !== undefined && cardOf(position, same) !== card) break;
    make(same);
    catchUp();
  }
  return made;
}
