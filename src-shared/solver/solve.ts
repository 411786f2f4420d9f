import { isWon } from '../rules/goal';
import type { Position } from '../rules/position';
import { solveAcesUp } from './aces-up/solve-aces-up';
import { Budget, type Limits } from './budget';
import { solveKlondike } from './klondike/solve-klondike';
import { searchAnyGame } from './search/search';
import { shorten } from './shorten';
import { winsFrom, type Solution } from './solution';

export type { Solution, Verdict } from './solution';

export interface SolveOptions extends Limits {
  /** False leaves a line as it was found, for a caller that wants only the verdict. */
  shorten?: boolean;
}

/** The rest is kept for replaying the line, and against a pause for garbage collection. */
const SEARCH_SHARE = 0.95;
const SHORTENING_SHARE = 0.97;
const SHORTENING_NODES = 100_000;

/** Seeing every card, decides whether a position can be won. The position is left as it was. */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  if (isWon(position)) return { verdict: 'winnable', moves: [], nodes: 0 };
  const { ms = Infinity, shouldStop } = options;
  const polishing = new Budget({
    ms: ms * SHORTENING_SHARE,
    maxNodes: SHORTENING_NODES,
    shouldStop,
  });
  const budget = new Budget({ ...options, ms: ms * SEARCH_SHARE });
  const { verdict, moves: found } =
    solveKlondike(position, budget, options.shorten === false ? undefined : polishing) ??
    solveAcesUp(position, budget) ??
    searchAnyGame(position, budget);
  if (verdict !== 'winnable') return { verdict, moves: [], nodes: budget.nodes };
  const moves = options.shorten === false ? found : shorten(position, found, polishing);
  if (!winsFrom(position, moves)) throw new Error('The solver found a line that does not win.');
  return { verdict, moves, nodes: budget.nodes };
}
