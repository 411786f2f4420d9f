import { codeIn, type Board } from '#shared/solver/klondike/board';
import type { Layout } from '#shared/solver/klondike/layout';
import { NO_STEP, StepFinder } from '#shared/solver/klondike/steps';

/** Gives the index of one of the first `count` steps. */
export type Chooser = (board: Board, steps: Int32Array, count: number) => number;

/** Plays a board to its end without ever backing up, as a player must. */
export class Rollout {
  nodes = 0;
  readonly finder: StepFinder;
  private readonly layout: Layout;
  private readonly steps = new Int32Array(128);

  constructor(layout: Layout) {
    this.layout = layout;
    this.finder = new StepFinder(layout);
  }

  wins(board: Board, choose: Chooser): boolean {
    const { finder, layout, steps } = this;
    const { stockIsReserve, movesBySuit } = layout.variant;
    // The cards moved since the last step that cannot be undone. Moving one again would be a circle.
    let moved0 = 0;
    let moved1 = 0;
    while (!board.isAsGoodAsWon(stockIsReserve)) {
      this.nodes++;
      finder.lookAt(board);
      let step = finder.safeStep(board);
      if (step === NO_STEP) {
        let count = 0;
        for (
          let index = 0, end = finder.list(board, steps, 0, !movesBySuit);
          index < end;
          index++
        ) {
          const code = codeIn(steps[index]);
          if (((code < 32 ? moved0 : moved1) & (1 << code)) === 0) steps[count++] = steps[index];
        }
        if (count === 0) return false;
        step = steps[count === 1 ? 0 : choose(board, steps, count)];
      }
      if (movesBySuit || !board.couldUndo(step)) moved0 = moved1 = 0;
      else if (codeIn(step) < 32) moved0 |= 1 << codeIn(step);
      else moved1 |= 1 << codeIn(step);
      board.take(layout, step);
    }
    return true;
  }
}
