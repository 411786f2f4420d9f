import type { Move } from '../rules/move';
import { paceOf } from '../solver/hints/win-finder';
import { mendLine } from '../solver/mend-line';
import type { Solution, Verdict } from '../solver/solution';
import { solve } from '../solver/solve';
import { seekGoal } from './goals/seek-goal';
import { isWonAt, positionAt, pursuitAt, type Line } from './line';

/** In nodes of FreeCell: for each of the looks that halve, for each at the edge, and for all. */
export interface Round {
  brief: number;
  close: number;
  total: number;
}

export const FIRST_ROUND: Round = { brief: 6000, close: 40_000, total: 120_000 };
export const SECOND_ROUND: Round = { brief: 20_000, close: 100_000, total: 400_000 };
/** Only for the positions in which the player knew every card, since marks rest on those. */
export const LAST_ROUND: Round = { brief: 20_000, close: 350_000, total: 1_000_000 };
/** The search for a goal is that much slower than the solver. */
const GOAL_PACE = 0.25;

const paceIn = (line: Line) => (line.goal ? GOAL_PACE : paceOf(line.ruleset));

/** Decides the position after `at` moves, with every card in sight. */
export function decide(line: Line, at: number, nodes: number): Solution {
  const maxNodes = Math.ceil(nodes * paceIn(line));
  return line.goal
    ? seekGoal(pursuitAt(line, at), line.goal, maxNodes)
    : solve(positionAt(line, at), { maxNodes, shorten: false });
}

/**
 * What can be proven of a game's positions with every card in sight, each named by the number of
 * moves before it. All up to one of them can be won and none after it, so halving finds that one.
 */
export class Proofs {
  /** The last position that is proven winnable, and the first that is proven lost. */
  private won = -1;
  private lost = Infinity;
  /** How the last is won, and the nodes that have failed to decide others. */
  private way: Move[] = [];
  private readonly failed = new Map<number, number>();
  private nodesLeft = 0;

  constructor(private readonly line: Line) {
    if (isWonAt(line)) this.won = line.moves.length;
  }

  verdictAt(at: number): Verdict {
    if (at <= this.won) return 'winnable';
    return at >= this.lost ? 'unwinnable' : 'unknown';
  }

  /** The move that is proven to have lost the game. */
  get lostAt(): number | null {
    return this.won >= 0 && this.lost === this.won + 1 ? this.won : null;
  }

  /** From the last position that is proven winnable. */
  get winningLine(): Move[] {
    return this.way;
  }

  /** Narrows what is undecided from each of the `firsts` on, in turn. It yields after each search. */
  *narrow(firsts: number[], round: Round): Generator<void> {
    this.nodesLeft = round.total;
    for (const first of firsts) yield* this.narrowFrom(first, round);
  }

  private *narrowFrom(first: number, { brief, close }: Round): Generator<void> {
    const last = this.line.moves.length;
    if (first > last) return;
    yield* this.look(last, brief);
    yield* this.look(first, close);
    yield* this.halve(first, brief, 'earlier');
    // Where the last position is not proven lost, no earlier one will be.
    if (this.lost <= last) yield* this.halve(first, brief, 'later');
    yield* this.press(first, close, 'winnable');
    yield* this.press(first, close, 'unwinnable');
  }

  /** The first and the last of the undecided positions. */
  private undecidedFrom(first: number): [number, number] {
    return [Math.max(this.won + 1, first), Math.min(this.lost - 1, this.line.moves.length)];
  }

  /** `ifUnknown` is where it looks after a search that decides nothing. */
  private *halve(first: number, nodes: number, ifUnknown: 'earlier' | 'later'): Generator<void> {
    for (let [low, high] = this.undecidedFrom(first); low <= high;) {
      const middle = (low + high) >> 1;
      const found = yield* this.look(middle, nodes);
      if (found === 'unknown' ? ifUnknown === 'earlier' : found === 'unwinnable') high = middle - 1;
      else low = Math.max(middle, this.won) + 1;
    }
  }

  /** Pushes one edge of the undecided on, by longer strides for as long as they succeed. */
  private *press(first: number, nodes: number, hoped: Verdict): Generator<void> {
    for (let stride = 0; ;) {
      const [low, high] = this.undecidedFrom(first);
      if (low > high) return;
      const at = hoped === 'winnable' ? Math.min(low + stride, high) : Math.max(high - stride, low);
      const found = yield* this.look(at, nodes);
      if (found !== hoped && stride === 0) return;
      stride = found === hoped ? 2 * stride + 1 : 0;
    }
  }

  private *look(at: number, nodes: number): Generator<void, Verdict> {
    const allowed = Math.min(nodes, this.nodesLeft);
    if (this.verdictAt(at) !== 'unknown' || allowed <= (this.failed.get(at) ?? 0)) {
      return this.verdictAt(at);
    }
    const found = decide(this.line, at, allowed);
    this.nodesLeft -= found.nodes / paceIn(this.line);
    if (found.verdict === 'winnable') this.follow(at, found.moves);
    else if (found.verdict === 'unwinnable') this.lost = at;
    else this.failed.set(at, allowed);
    yield;
    return found.verdict;
  }

  /** A win carries over, with no search, to each later position for which it can be mended. */
  private follow(at: number, way: Move[]): void {
    const { line } = this;
    for (let next: Move[] | undefined = way; next; at++) {
      [this.won, this.way] = [at, next];
      if (at === line.moves.length) return;
      if (next[0] === line.moves[at]) next = next.slice(1);
      else if (line.goal) return;
      else next = mendLine(positionAt(line, at), next, positionAt(line, at + 1));
    }
  }
}
