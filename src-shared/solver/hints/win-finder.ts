import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { Ruleset } from '../../rules/ruleset';
import { shuffleIsToCome } from '../../rules/traits';
import { solve, type Solution } from '../solve';
import type { Anchor } from './history';
import type { NodeLimits } from './limits';
import { makeSafeMoves } from './safe-moves';

/** While a shuffle is left, failing to win without it is usual, and no disaster. */
const SHARE_BEFORE_SHUFFLE = 1 / 8;
/** A game that is open only near its end is mostly decided soon, and its nodes can be slow. */
const ENDGAME_SHARE = 1 / 2;
/** A hint with nothing remembered may search this many times more after its first search. */
const LATER_SEARCHES = 3;
const LEAST_SHARE = 1 / 40;

const USUAL_PILES = 20;
const PACE_WITH_REDEALS = 0.35;

/** How many nodes the solver gets through in the time of one in FreeCell. A redeal is slow to try. */
export function paceOf({ piles, redeals, traits }: Ruleset): number {
  const triesRedeals = redeals > 0 && traits.shuffles.length === 0;
  return Math.min(1, USUAL_PILES / piles.names.length) * (triesRedeals ? PACE_WITH_REDEALS : 1);
}

/** Nobody can plan through a shuffle, so the solver is left none. Nor is it told the seed. */
export function withoutShuffles(open: Position): Position {
  const position = open.clone();
  position.seed = 0;
  for (const shuffle of open.ruleset.traits.shuffles) shuffle.forgo(position);
  return position;
}

/**
 * Finds wins in the positions that follow one piece of news, once every card is known. The first
 * may have all the nodes, and each later one a part of what it left. So one hint's searches stay
 * within the limit together, whichever of them are remembered.
 */
export class WinFinder {
  private readonly news: Position;
  private readonly nodes: number;
  private readonly found = new Map<string, Solution>();
  private first: Solution | undefined;

  constructor({ belief, index }: Anchor, { solving }: NodeLimits) {
    const share = shuffleIsToCome(belief) ? SHARE_BEFORE_SHUFFLE : index > 0 ? ENDGAME_SHARE : 1;
    this.news = belief;
    this.nodes = solving * paceOf(belief.ruleset) * share;
  }

  lineFrom(belief: Position): Move[] | undefined {
    const first = (this.first ??= this.solveFirst());
    if (first.verdict === 'unwinnable') return undefined;
    const left = Math.max((this.nodes - first.nodes) / LATER_SEARCHES, this.nodes * LEAST_SHARE);
    const { verdict, moves } = this.solve(belief, left);
    return verdict === 'winnable' ? moves : undefined;
  }

  private solveFirst(): Solution {
    const position = this.news.clone();
    makeSafeMoves(position);
    return this.solve(position, this.nodes);
  }

  private solve(belief: Position, maxNodes: number): Solution {
    const bytes = new Uint8Array(belief.savedSize);
    belief.save(bytes, 0);
    const key = bytes.join();
    const solution = this.found.get(key) ?? solve(withoutShuffles(belief), { maxNodes });
    this.found.set(key, solution);
    return solution;
  }
}
