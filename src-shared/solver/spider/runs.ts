import { ACE, KING } from '../../cards/card';
import { scramble } from '../../cards/shuffle';

/**
 * A column, named by its top run of one suit, which points to the column beneath it. Those up to
 * `MOST_HIDDEN` have no run, but that many unseen cards: on the table, the top one is turning up.
 */
export type Column = number;

export const SPACE: Column = 0;
export const MOST_HIDDEN = 31;

export const hasRun = (column: Column): boolean => column > MOST_HIDDEN;
export const isTurning = (column: Column): boolean => column !== SPACE && column <= MOST_HIDDEN;

const CAPACITY = 1 << 19;
/** For what is added between searches, which stop short of this. */
const SPARE = 1 << 16;
const NO_RANK = -9;

/**
 * What a run costs by what it lies on. The costs only steer the search: a network judges. A build
 * out of suit costs more than a misfit, or every ending would have made all such builds for nothing.
 */
const ON = { otherSuit: 38, misfit: 20, hidden: 40, table: 36, tableAsKing: 12 };
/** By the runs in a column. It rises ever more slowly, so digging in one place pays. */
const depthCosts = (first: number) =>
  Int32Array.from({ length: 256 }, (_, runs) => first * Math.sqrt(runs));
const DEPTH_COST = { onHidden: depthCosts(20), onTable: depthCosts(35) };
const LENGTH_COST = Int32Array.from({ length: 14 }, (_, cards) => -(cards ** 2) / 8);
const HIDDEN_COST = 4;

/** Columns that never change, so that positions share them and a move makes only one or two. */
export class Runs {
  /** Setting it back forgets the later columns. */
  size = MOST_HIDDEN + 1;
  readonly below = new Int32Array(CAPACITY);
  readonly suit = new Int8Array(CAPACITY);
  readonly high = new Int8Array(CAPACITY);
  readonly low = new Int8Array(CAPACITY);
  /** How many runs lie in the column. */
  readonly count = new Uint8Array(CAPACITY);
  /** How many of those, from the top, make one sequence of ranks. */
  readonly span = new Uint8Array(CAPACITY);
  readonly hidden = new Uint8Array(CAPACITY);
  readonly hash = new Int32Array(CAPACITY);
  readonly cost = new Int32Array(CAPACITY);

  constructor() {
    for (let hidden = 0; hidden <= MOST_HIDDEN; hidden++) {
      this.high[hidden] = this.low[hidden] = NO_RANK;
      this.hidden[hidden] = hidden;
      this.hash[hidden] = scramble(hidden);
      this.cost[hidden] = HIDDEN_COST * hidden;
    }
  }

  /** Forgets every column but these, which are given new names. */
  keepOnly(columns: Int32Array): void {
    const runsOf = (column: Column): number[][] =>
      hasRun(column)
        ? [...runsOf(this.below[column]), [this.suit[column], this.high[column], this.low[column]]]
        : [];
    const kept = Array.from(columns, (column) => [this.hidden[column], runsOf(column)] as const);
    this.clear();
    kept.forEach(([hidden, runs], at) => {
      columns[at] = runs.reduce(
        (below, [suit, high, low]) => this.add(below, suit, high, low),
        hidden,
      );
    });
  }

  clear(): void {
    this.size = MOST_HIDDEN + 1;
  }

  get isFull(): boolean {
    return this.size > CAPACITY - SPARE;
  }

  /** The column with these cards of one suit laid on it. */
  add(below: Column, suit: number, high: number, low: number): Column {
    if (this.low[below] === high + 1 && this.suit[below] === suit) {
      high = this.high[below];
      below = this.below[below];
    }
    const column = this.size++;
    const follows = this.low[below] === high + 1;
    const count = this.count[below];
    const depthCost = this.hidden[below] > 0 ? DEPTH_COST.onHidden : DEPTH_COST.onTable;
    let cost = depthCost[count + 1] - depthCost[count] + LENGTH_COST[high - low + 1];
    if (count > 0) cost += this.cost[below] + (follows ? ON.otherSuit : ON.misfit);
    else if (below !== SPACE) cost += ON.hidden;
    else cost += high === KING ? ON.tableAsKing : ON.table;
    this.below[column] = below;
    this.suit[column] = suit;
    this.high[column] = high;
    this.low[column] = low;
    this.count[column] = count + 1;
    this.span[column] = follows ? this.span[below] + 1 : 1;
    this.hidden[column] = this.hidden[below];
    this.hash[column] = scramble(this.hash[below] ^ (1024 | (suit << 8) | (high << 4) | low));
    this.cost[column] = cost;
    return column;
  }

  /** `onto`, with the top `count` runs of `from` laid on it. */
  carry(from: Column, count: number, onto: Column): Column {
    if (count > 1) onto = this.carry(this.below[from], count - 1, onto);
    return this.add(onto, this.suit[from], this.high[from], this.low[from]);
  }

  /** The column without its cards below `rank`, which must lie in its top run. */
  cutAt(column: Column, rank: number): Column {
    return this.add(this.below[column], this.suit[column], this.high[column], rank);
  }

  isFinished(column: Column): boolean {
    return this.high[column] === KING && this.low[column] === ACE;
  }

  lengthOf(column: Column): number {
    return this.high[column] - this.low[column] + 1;
  }
}
