import { NO_CARD } from '../../cards/card';
import { seededRandom } from '../../cards/shuffle';
import { STOCK_MOVE, transferMove, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { Budget } from '../budget';
import { UNKNOWN, UNWINNABLE, type Finding } from '../solution';
import { ACE_HIGH, coded, Columns, COLUMNS, outranks, rankIn, suitIn } from './columns';
import { deeper, depthIn, Nogoods, NONE, only, type Depths } from './nogoods';
import { Sieve } from './sieve';

/** Every outcome but a loss is negative, and ends the search at once. */
const WON = -1;
const STOPPED = -2;
const HOPELESS = -3;
type Outcome = Depths;

const ALL_TOPS: Depths = 0x01010101;
/** Deeper than any column. */
const WHOLE_COLUMNS: Depths = 0x20202020;
const FIRST_RUN = 2000;
const GROWTH = 1.2;
const RUNS_TO_A_SIFTED = 4;
/** A loss that took fewer is quicker to find again than to look up. */
const STEPS_WORTH_KEEPING = 8;
/** These nodes are so cheap that several count as one of the general search's. */
const STEPS_TO_A_NODE = 4;

/** Undefined for any other game. */
export function solveAcesUp(position: Position, budget: Budget): Finding | undefined {
  if (!position.ruleset.traits.assumes.asInAcesUp) return undefined;
  return new AcesUpSearch(position, budget).run();
}

/**
 * A depth-first search that learns from each loss how little of the columns it had to read. Any
 * position with the same tops loses too, which spares it most of the ways to keep cards back.
 */
class AcesUpSearch {
  private readonly columns: Columns;
  private readonly stock: number[];
  private readonly heap: number;
  private readonly nogoods: Nogoods;
  private readonly budget: Budget;
  private readonly random = seededRandom(0);
  private readonly line: Move[] = [];
  /** By suit, a bit for each rank that is still in the game. */
  private readonly ranksLeft = new Int32Array(4);
  /** While a run is sifted. */
  private sieve: Sieve | undefined;
  private left: number;
  private stepsLeft = 0;

  constructor(position: Position, budget: Budget) {
    const { stock, foundations, tableau } = position.ruleset.piles;
    this.columns = new Columns(position);
    this.stock = position.cards(stock).map(coded);
    this.left = this.stock.length;
    this.heap = foundations[0];
    this.nogoods = new Nogoods(this.left);
    this.budget = budget;
    for (const card of [...tableau, stock].flatMap((pile) => position.cards(pile).map(coded))) {
      this.ranksLeft[suitIn(card)] |= 1 << rankIn(card);
    }
  }

  /** Starts again and again in another order, and keeps what it has learnt. */
  run(): Finding {
    const sieve = new Sieve(this.left);
    for (let run = 0; !this.budget.isSpent() && !this.nogoods.isFull; run++) {
      this.stepsLeft = Math.round(FIRST_RUN * GROWTH ** run);
      this.sieve = run % RUNS_TO_A_SIFTED === 1 && !sieve.isSpent ? sieve : undefined;
      const { refusals } = sieve;
      const outcome = this.visit();
      if (outcome === WON) return { verdict: 'winnable', moves: this.line.reverse() };
      if (outcome === STOPPED) continue;
      if (sieve.refusals === refusals) return UNWINNABLE;
      sieve.widen();
    }
    return UNKNOWN;
  }

  private visit(): Outcome {
    const { columns, nogoods, budget, left, sieve } = this;
    if (columns.size + left === COLUMNS) return WON;
    if (--this.stepsLeft % STEPS_TO_A_NODE === 0) {
      budget.nodes++;
      if (this.stepsLeft <= 0 || budget.isSpent() || nogoods.isFull) return STOPPED;
    }
    const known = nogoods.find(left, columns);
    if (known !== NONE) return known;
    const shunned = sieve?.shunned.find(left, columns) ?? NONE;
    if (sieve && shunned !== NONE) {
      sieve.refusals++;
      return shunned;
    }
    const { stepsLeft } = this;
    const refusals = sieve?.refusals;
    const outcome = this.tryMoves();
    if (outcome >= 0 && stepsLeft - this.stepsLeft >= STEPS_WORTH_KEEPING)
      (sieve && sieve.refusals !== refusals ? sieve.shunned : nogoods).add(left, columns, outcome);
    return outcome;
  }

  private tryMoves(): Outcome {
    const { columns } = this;
    // The lowest card left of a suit takes none, and once the stock is out the card that takes another serves in its place.
    for (let column = 0; column < COLUMNS; column++) {
      const top = columns.at(column, 0);
      if (top === NO_CARD) continue;
      if (this.left > 0 && this.ranksLeft[suitIn(top)] & ((1 << rankIn(top)) - 1)) continue;
      const taker = this.takerOf(column);
      if (taker !== NONE) return both(only(taker, 1), this.discard(column));
    }
    let outcome = ALL_TOPS;
    let spaces = 0;
    let aces = 0;
    const first = this.random(COLUMNS);
    for (let turn = 0; turn < COLUMNS && outcome >= 0; turn++) {
      const column = (first + turn) % COLUMNS;
      const top = columns.at(column, 0);
      if (top === NO_CARD) spaces++;
      else if (rankIn(top) === ACE_HIGH) aces++;
      else if (this.takerOf(column) !== NONE) outcome = both(outcome, this.discard(column));
    }
    if (outcome < 0) return outcome;
    // It now matters which columns have a second card.
    if (spaces > 0 || aces === COLUMNS) outcome = deeper(outcome, 2 * ALL_TOPS);
    if (spaces > 1 || (spaces === 1 && this.left === 0)) outcome = both(outcome, this.fillSpace());
    if (outcome < 0 || this.left === 0) return outcome;
    return both(outcome, spaces === 0 ? this.deal() : this.arrange(spaces, []));
  }

  private takerOf(column: number): number {
    const { columns } = this;
    const top = columns.at(column, 0);
    for (let other = 0; other < COLUMNS; other++) {
      if (outranks(columns.at(other, 0), top)) return other;
    }
    return NONE;
  }

  private discard(column: number): Outcome {
    const card = this.columns.pop(column);
    this.ranksLeft[suitIn(card)] ^= 1 << rankIn(card);
    const outcome = this.visit();
    this.ranksLeft[suitIn(card)] ^= 1 << rankIn(card);
    this.columns.push(column, card);
    return outcome < 0 ? this.noted(outcome, column, this.heap) : outcome + only(column, 1);
  }

  private fillSpace(): Outcome {
    const { columns } = this;
    const space = columns.heights.indexOf(0);
    const first = this.random(COLUMNS);
    let outcome = 0;
    for (let turn = 0; turn < COLUMNS; turn++) {
      const from = (first + turn) % COLUMNS;
      if (columns.heights[from] < 2) continue;
      columns.move(from, space);
      const next = this.visit();
      columns.move(space, from);
      if (next < 0) return this.noted(next, from, space);
      outcome = deeper(outcome, next + only(from, 1));
    }
    return outcome;
  }

  /** Lone cards can change places for as long as there is a space, so only the last chance counts. */
  private arrange(spaces: number, tried: number[]): Outcome {
    const { columns } = this;
    let tops = 0;
    for (let column = 0; column < COLUMNS; column++) tops = tops * 64 + columns.at(column, 0);
    if (tried.includes(tops)) return 0;
    tried.push(tops);
    let outcome = spaces === 1 ? this.fillSpace() : 0;
    if (outcome >= 0) outcome = both(outcome, this.deal());
    for (let from = 0; from < COLUMNS; from++) {
      for (let to = 0; to < COLUMNS && outcome >= 0; to++) {
        if (columns.heights[from] !== 1 || columns.heights[to] !== 0) continue;
        columns.move(from, to);
        outcome = both(outcome, this.noted(this.arrange(spaces, tried), from, to));
        columns.move(to, from);
      }
    }
    return outcome;
  }

  private deal(): Outcome {
    const { columns } = this;
    if (this.sieve?.admits(this.left, columns.size) === false) return WHOLE_COLUMNS;
    const count = Math.min(COLUMNS, this.left);
    for (let column = 0; column < count; column++) columns.push(column, this.stock[--this.left]);
    let outcome = this.visit();
    this.left += count;
    for (let column = 0; column < count; column++) {
      columns.pop(column);
      if (outcome > 0 && depthIn(outcome, column) > 0) outcome -= only(column, 1);
    }
    if (outcome === WON) this.line.push(STOCK_MOVE);
    // A row that loses whatever it falls on must still be dealt.
    return outcome === 0 ? HOPELESS : outcome;
  }

  private noted(outcome: Outcome, from: number, to: number): Outcome {
    if (outcome === WON) this.line.push(transferMove(from, to));
    return outcome;
  }
}

const both = (lost: Depths, next: Outcome): Outcome => (next < 0 ? next : deeper(lost, next));
