import { makeMove } from '../../rules/make-move';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { shuffleIsToCome, shuffles } from '../../rules/traits';
import { Budget } from '../budget';
import { withoutShuffles } from '../hints/win-finder';
import { mendLine } from '../mend-line';
import { leadsTo, type Path } from '../path';
import { shorten } from '../shorten';
import { UNKNOWN, UNWINNABLE, type Finding } from '../solution';
import { solve } from '../solve';

export interface Effort {
  maxNodes: number;
  shouldStop: (() => boolean) | undefined;
}

/**
 * Decides the positions of one game once every card is known. It keeps the last win, which most
 * moves leave easy to mend, and the first loss, after which all is lost.
 */
export class Prover {
  private win: { before: Position; line: Move[] } | undefined;
  private loss: Path | undefined;
  private undecided: { path: string; maxNodes: number } | undefined;

  /** `path` leads to `position`. A loss is never proved while a shuffle is left. */
  decide(position: Position, path: Path, effort: Effort): Finding {
    if (this.loss && leadsTo(this.loss, path)) return UNWINNABLE;
    const { win, undecided } = this;
    if (undecided?.path === path.join() && undecided.maxNodes >= effort.maxNodes) return UNKNOWN;
    const open = withoutShuffles(position);
    const mended = win && mendLine(win.before, win.line, open);
    const finding: Finding = mended
      ? { verdict: 'winnable', moves: mended }
      : solve(open, { ...effort, shorten: false });
    if (finding.verdict === 'winnable') {
      this.win = { before: open, line: finding.moves };
      return finding;
    }
    if (finding.verdict === 'unwinnable' && !shuffleIsToCome(position)) {
      this.loss = [...path];
      return finding;
    }
    if (!effort.shouldStop?.()) this.undecided = { path: path.join(), maxNodes: effort.maxNodes };
    return UNKNOWN;
  }

  /** The same after one more move, which then starts the winning line. */
  decideAfter(position: Position, path: Path, move: Move, effort: Effort): Finding {
    if (shuffles(position, move)) return UNKNOWN;
    const after = position.clone();
    makeMove(after, move);
    const { verdict, moves } = this.decide(after, [...path, move], effort);
    return { verdict, moves: [move, ...moves] };
  }
}

/** A winning line without the idle moves that a search leaves in it. */
export const tidied = (position: Position, line: Move[], effort: Effort): Move[] =>
  shorten(withoutShuffles(position), line, new Budget(effort));
