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
  /** Any card may go to a space with all that lies on it, as in Fortunes. */
  private readonly movesGroups: boolean;
  /** While there are spaces, only they are dealt to, as in Russian Aces. */
  private readonly dealsToSpaces: boolean;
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
    this.movesGroups = position.ruleset.groups === 'loose';
    this.dealsToSpaces = position.ruleset.traits.dealsToSpacesFirst;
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
    for (let column = 0; column < COLUMNS; column++) {
      if (!this.isOfNoUse(columns.at(column, 0))) continue;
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
    if (spaces > 0 && this.movesGroups) outcome = WHOLE_COLUMNS;
    if (spaces > 1 || (spaces === 1 && this.left === 0)) outcome = both(outcome, this.fillSpace());
    if (outcome < 0 || this.left === 0) return outcome;
    return both(outcome, spaces === 0 ? this.deal() : this.arrange(spaces, []));
  }

  private isOfNoUse(card: number): boolean {
    if (card === NO_CARD) return false;
    // Once the stock is out, the card that takes another serves in its place.
    if (this.left === 0) return true;
    const takesNone = (this.ranksLeft[suitIn(card)] & ((1 << rankIn(card)) - 1)) === 0;
    return takesNone && !this.dealsToSpaces;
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
      const most = Math.min(columns.heights[from] - 1, this.movesGroups ? Infinity : 1);
      for (let count = 1; count <= most; count++) {
        columns.move(from, space, count);
        const next = this.visit();
        columns.move(space, from, count);
        if (next < 0) return this.noted(next, from, space, count);
        outcome = this.movesGroups ? WHOLE_COLUMNS : deeper(outcome, next + only(from, 1));
      }
    }
    return outcome;
  }

  /** Whole columns can change places for as long as there is a space, so only the last chance counts. */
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
        const count = columns.heights[from];
        if (count === 0 || (count > 1 && !this.movesGroups) || columns.heights[to] !== 0) continue;
        columns.move(from, to, count);
        outcome = both(outcome, this.noted(this.arrange(spaces, tried), from, to, count));
        columns.move(to, from, count);
      }
    }
    return outcome;
  }

  private deal(): Outcome {
    const { columns } = this;
    if (this.sieve?.admits(this.left, columns.size) === false) return WHOLE_COLUMNS;
    const skipsCards = this.dealsToSpaces && columns.heights.includes(0);
    const { left } = this;
    /** A bit for each column. */
    let dealt = 0;
    for (let column = 0; column < COLUMNS && this.left > 0; column++) {
      if (skipsCards && columns.heights[column] > 0) continue;
      columns.push(column, this.stock[--this.left]);
      dealt |= 1 << column;
    }
    let outcome = this.visit();
    this.left = left;
    for (let column = 0; column < COLUMNS; column++) {
      if (!(dealt & (1 << column))) continue;
      columns.pop(column);
      if (outcome > 0 && depthIn(outcome, column) > 0) outcome -= only(column, 1);
    }
    if (outcome === WON) this.line.push(STOCK_MOVE);
    // A row that loses whatever it falls on must still be dealt.
    return outcome === 0 && !this.dealsToSpaces ? HOPELESS : outcome;
  }

  private noted(outcome: Outcome, from: number, to: number, count = 1): Outcome {
    if (outcome === WON) this.line.push(transferMove(from, to, count));
    return outcome;
  }
}

const both = (lost: Depths, next: Outcome): Outcome => (next < 0 ? next : deeper(lost, next));
