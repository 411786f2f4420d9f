import type { Card } from '../cards/card';
import type { Check } from './objection';
import type { Position } from './position';

/** A move in 31 bits: its kind in 4, two pile numbers in 8 each, and a count of cards in the rest. */
export type Move = number;

export interface MoveKind {
  /** From 0 to 15, and unique. It is never stored: saves hold the notation. */
  code: number;
  /** How the table offers it: cards carried, two piles or a set of cards picked, or a click on the stock or `d`. */
  gesture: 'transfer' | 'pair' | 'set' | 'stock' | 'redeal';
  /** With `transfer`: only the lowest of the cards that it counts is carried. */
  alone?: true;
  /** Its notation. Each group is a pile's name, but for one named `count`. */
  pattern: RegExp;
  read(piles: readonly number[], count: number): Move;
  spell(names: readonly string[], move: Move): string;
  /** Asked in every game, also in those that have no such move. */
  check(position: Position, move: Move): Check;
  make(position: Position, move: Move): void;
  /** For a legal move that is offered as a `set`: its cards, and the pile that they go to. */
  picked?(position: Position, move: Move): { cards: Card[]; to: number } | undefined;
}

export const TRANSFER = 0;
export const PAIR = 1;
export const STOCK = 2;
export const REDEAL = 3;
/** A transfer of a pile's bottom card. */
export const FROM_BOTTOM = 6;

export const pileMove = (kind: number, from: number, to: number, count = 1): Move =>
  (count << 20) | (to << 12) | (from << 4) | kind;

export const transferMove = (from: number, to: number, count = 1): Move =>
  pileMove(TRANSFER, from, to, count);

/** The same move whichever pile is named first. */
export const pairMove = (first: number, second: number): Move =>
  pileMove(PAIR, Math.min(first, second), Math.max(first, second));

export const STOCK_MOVE: Move = STOCK;
export const REDEAL_MOVE: Move = REDEAL;

export const kindOf = (move: Move): number => move & 15;
export const fromOf = (move: Move): number => (move >> 4) & 255;
export const toOf = (move: Move): number => (move >> 12) & 255;
export const cardCountOf = (move: Move): number => move >> 20;

/** A list that is filled again and again without allocating. Set `length` to drop its end. */
export class MoveList {
  items = new Int32Array(128);
  length = 0;

  add(move: Move): void {
    if (this.length === this.items.length) {
      const longer = new Int32Array(this.length * 2);
      longer.set(this.items);
      this.items = longer;
    }
    this.items[this.length++] = move;
  }

  toArray(): Move[] {
    return Array.from(this.items.subarray(0, this.length));
  }
}
