import { faceOf, NO_CARD, type Face } from '../../cards/card';
import { checkMove } from '../../rules/legal-moves';
import { makeMove } from '../../rules/make-move';
import { STOCK_MOVE, transferMove, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { actionIn, codeIn, HOME, passIn, STOCK_TO_HOME, usesStock, type Macro } from './board';
import type { KlondikeRules } from './klondike-rules';

/** Makes a macro in a real position, and gives the moves that it took. The engine checks each. */
export function playMacro(klondike: KlondikeRules, position: Position, macro: Macro): Move[] {
  const { tableau, foundations, waste } = position.ruleset.piles;
  const face = klondike.faceOf(codeIn(macro));
  const moves: Move[] = [];
  const play = (move: Move | undefined) => {
    if (move === undefined || checkMove(position, move)) {
      throw new Error('The Klondike search made a macro that the rules do not allow.');
    }
    makeMove(position, move);
    moves.push(move);
  };
  const lift = (count: number, from: number, targets: readonly number[]) =>
    targets.map((to) => transferMove(from, to, count)).find((move) => !checkMove(position, move));

  if (usesStock(macro)) {
    const isOnTop = () => position.top(waste) !== NO_CARD && faceOf(position.top(waste)) === face;
    while (position.pass < passIn(macro) || !isOnTop()) play(STOCK_MOVE);
  }
  const { pile, count } = locate(position, face);
  const goesHome = actionIn(macro) === HOME || actionIn(macro) === STOCK_TO_HOME;
  // The search counts a card as free when what lies on it can shift to its twin.
  if (goesHome && count > 1) play(lift(count - 1, pile, tableau));
  const ownSuit = tableau.filter((to) => faceOf(position.top(to)) === face + 4);
  const columns = klondike.movesBySuit ? [...ownSuit, ...tableau] : tableau;
  play(goesHome ? lift(1, pile, foundations) : lift(count, pile, columns));
  return moves;
}

/** The pile that holds a card, and how many cards go with it, itself included. */
function locate(position: Position, face: Face): { pile: number; count: number } {
  for (let pile = 0; ; pile++) {
    for (let count = position.height(pile); count > 0; count--) {
      if (faceOf(position.fromTop(pile, count)) === face) return { pile, count };
    }
  }
}
