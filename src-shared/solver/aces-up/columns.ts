import { NO_CARD, rankOf, suitOf, type Card } from '../../cards/card';
import type { Position } from '../../rules/position';

export const COLUMNS = 4;
export const ACE_HIGH = 12;
const ROOM = 64;

/** A card here is its suit times 16 and its rank, from the two as 0 to the ace. */
export const coded = (card: Card): number => (suitOf(card) << 4) | ((rankOf(card) + 12) % 13);
export const rankIn = (code: number): number => code & 15;
export const suitIn = (code: number): number => code >> 4;
export const outranks = (one: number, other: number): boolean =>
  one > other && suitIn(one) === suitIn(other);

export class Columns {
  readonly heights = new Int32Array(COLUMNS);
  private readonly cards = new Int8Array(COLUMNS * ROOM);

  constructor(position: Position) {
    for (let column = 0; column < COLUMNS; column++) {
      for (const card of position.cards(column)) this.push(column, coded(card));
    }
  }

  get size(): number {
    const { heights } = this;
    return heights[0] + heights[1] + heights[2] + heights[3];
  }

  /** The top card is at depth 0. NO_CARD past the bottom. */
  at(column: number, depth: number): number {
    const index = this.heights[column] - 1 - depth;
    return index < 0 ? NO_CARD : this.cards[column * ROOM + index];
  }

  push(column: number, code: number): void {
    this.cards[column * ROOM + this.heights[column]++] = code;
  }

  pop(column: number): number {
    return this.cards[column * ROOM + --this.heights[column]];
  }

  move(from: number, to: number, count: number): void {
    for (let depth = count - 1; depth >= 0; depth--) this.push(to, this.at(from, depth));
    this.heights[from] -= count;
  }
}
