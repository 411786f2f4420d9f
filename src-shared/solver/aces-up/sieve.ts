import { Nogoods } from './nogoods';

/** A deal that needs more is seldom won at all. */
const MOST_SLACK = 3;

/** Lets a row be dealt only onto nearly as few cards as it has ever been, which is how most deals are won. */
export class Sieve {
  /** How many positions it has turned away. A loss that rests on any of them is only a guess. */
  refusals = 0;
  /** Such guesses. */
  shunned: Nogoods;
  /** By the cards left in the stock. */
  private readonly fewest: Int32Array;
  private slack = 0;

  constructor(stockSize: number) {
    this.fewest = new Int32Array(stockSize + 1).fill(2 ** 30);
    this.shunned = new Nogoods(stockSize);
  }

  get isSpent(): boolean {
    return this.slack > MOST_SLACK;
  }

  admits(stockSize: number, cards: number): boolean {
    const fewest = (this.fewest[stockSize] = Math.min(this.fewest[stockSize], cards));
    if (cards > fewest + this.slack) this.refusals++;
    return cards <= fewest + this.slack;
  }

  widen(): void {
    this.slack++;
    this.shunned = new Nogoods(this.fewest.length - 1);
  }
}
