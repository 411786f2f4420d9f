import { codeIn, type Board } from '#shared/solver/klondike/board';
import type { FixedCards } from '#shared/solver/klondike/fixed-cards';
import { NO_MACRO, MacroFinder } from '#shared/solver/klondike/macro-finder';

/** Gives the index of one of the first `count` macros. */
export type Chooser = (board: Board, macros: Int32Array, count: number) => number;

/** Plays a board to its end without ever backing up, as a player must. */
export class Rollout {
  nodes = 0;
  readonly finder: MacroFinder;
  private readonly fixed: FixedCards;
  private readonly macros = new Int32Array(128);

  constructor(fixed: FixedCards) {
    this.fixed = fixed;
    this.finder = new MacroFinder(fixed);
  }

  wins(board: Board, choose: Chooser): boolean {
    const { finder, fixed, macros } = this;
    const { stockIsReserve, movesBySuit } = fixed.klondike;
    // The cards moved since the last macro that cannot be undone. Moving one again would be a circle.
    let moved0 = 0;
    let moved1 = 0;
    while (!board.isAsGoodAsWon(stockIsReserve)) {
      this.nodes++;
      finder.lookAt(board);
      let macro = finder.safeMacro(board);
      if (macro === NO_MACRO) {
        let count = 0;
        for (
          let index = 0, end = finder.list(board, macros, 0, !movesBySuit);
          index < end;
          index++
        ) {
          const code = codeIn(macros[index]);
          if (((code < 32 ? moved0 : moved1) & (1 << code)) === 0) macros[count++] = macros[index];
        }
        if (count === 0) return false;
        macro = macros[count === 1 ? 0 : choose(board, macros, count)];
      }
      if (movesBySuit || !board.couldUndo(macro)) moved0 = moved1 = 0;
      else if (codeIn(macro) < 32) moved0 |= 1 << codeIn(macro);
      else moved1 |= 1 << codeIn(macro);
      board.take(fixed, macro);
    }
    return true;
  }
}
