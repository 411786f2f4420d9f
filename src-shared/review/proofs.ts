import { isWon } from '../rules/goal';
import type { Verdict } from '../solver/solution';
import { solve } from '../solver/solve';
import { positionAt, type Line } from './line';

/** A long game takes a dozen looks, so each is brief. */
const LOOK_NODES = 20_000;
/** For the positions that the player will be told about. */
export const CLOSE_LOOK_NODES = 80_000;
const CLOSE_LOOKS = 3;

/**
 * What can be proven of a game's positions with every card in sight, each named by the number of
 * moves before it. All up to one of them can be won and none after it, so halving finds that one.
 * The methods yield after each search.
 */
export class Proofs {
  /** The last position that is proven winnable, and the first that is proven lost. */
  private won = -1;
  private lost = Infinity;

  constructor(private readonly line: Line) {
    if (isWon(positionAt(line))) this.won = line.moves.length;
  }

  verdictAt(at: number): Verdict {
    if (at <= this.won) return 'winnable';
    return at >= this.lost ? 'unwinnable' : 'unknown';
  }

  /** The move that is proven to have lost the game. */
  get lostAt(): number | null {
    return this.won >= 0 && this.lost === this.won + 1 ? this.won : null;
  }

  *look(at: number, maxNodes = CLOSE_LOOK_NODES): Generator<void, Verdict> {
    if (this.verdictAt(at) !== 'unknown') return this.verdictAt(at);
    const { verdict } = solve(positionAt(this.line, at), { maxNodes, shorten: false });
    if (verdict === 'winnable') this.won = at;
    if (verdict === 'unwinnable') this.lost = at;
    yield;
    return verdict;
  }

  /** From `first` on. A close look may yet win what a brief one left open. */
  *findLastWin(first: number): Generator<void> {
    const last = this.line.moves.length;
    yield* this.look(last, LOOK_NODES);
    for (let left = CLOSE_LOOKS; left > 0; left--) {
      yield* this.halve(Math.max(this.won, first - 1), (verdict) => verdict === 'winnable');
      const next = Math.max(this.won + 1, first);
      if (next > last || (yield* this.look(next)) !== 'winnable') return;
    }
  }

  /** Where the position after the last win stays undecided, a later one may be proven lost. */
  *findFirstLoss(first: number): Generator<void> {
    yield* this.halve(Math.max(this.won + 1, first), (verdict) => verdict !== 'unwinnable');
  }

  private *halve(early: number, isEarly: (verdict: Verdict) => boolean): Generator<void> {
    let late = Math.min(this.lost, this.line.moves.length);
    while (late - early > 1) {
      const middle = (early + late) >> 1;
      if (isEarly(yield* this.look(middle, LOOK_NODES))) early = middle;
      else late = middle;
    }
  }
}
