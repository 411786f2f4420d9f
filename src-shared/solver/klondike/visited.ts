import { byPair, countBits } from './bits';
import type { Board } from './board';
import type { KlondikeRules } from './klondike-rules';

const FIRST_SIZE = 1 << 10;
/** 64 MB, and a quarter as much again while it grows. */
const LARGEST_SIZE = 1 << 22;

const WORDS = 4;
const IN_USE = 1 << 29;
const TIME_SHIFT = 21;
const TIME = 255 << TIME_SHIFT;

/**
 * The boards that a search has met, by exact keys of four words. Of two boards that differ only
 * in that one has gone further through the stock, the earlier can do all that the later can.
 */
export class Visited {
  private readonly smallest = new Int32Array(FIRST_SIZE * WORDS);
  private entries = this.smallest;
  private size = FIRST_SIZE;
  private count = 0;
  private readonly draw: number;
  private readonly passesAreLimited: boolean;
  private readonly drawVaries: boolean;

  constructor({ ruleset: { draws, passes } }: KlondikeRules) {
    this.draw = draws[0];
    this.drawVaries = draws.length > 1;
    this.passesAreLimited = passes !== Infinity;
  }

  get isFull(): boolean {
    return this.count > LARGEST_SIZE * 0.85;
  }

  clear(): void {
    this.entries = this.smallest.fill(0);
    this.size = FIRST_SIZE;
    this.count = 0;
  }

  /** False if this board, or a better one, was there already. */
  add(board: Board): boolean {
    const { cursor } = board;
    const offset = cursor === countBits(board.stock) ? 0 : cursor % this.draw;
    if (this.passesAreLimited) return this.put(board, offset && cursor, board.pass * 32 + cursor);
    if (offset === 0) return this.put(board, 0, 0);
    // Out of step with its packets, an endless stock offers all that it does in step, and more.
    const isNew = this.put(board, offset, cursor);
    if (isNew) this.put(board, 0, 0);
    return isNew;
  }

  private put(board: Board, phase: number, when: number): boolean {
    const { depths, stock } = board;
    const time = when << TIME_SHIFT;
    const key = IN_USE | board.heights | (phase << 16);
    const crossed = byPair(board.crossed0, board.crossed1);
    const { entries } = this;
    let index = hash(depths, stock, key, crossed) & (this.size - 1);
    for (; entries[index * WORDS + 2] !== 0; index = (index + 1) & (this.size - 1)) {
      const at = index * WORDS;
      const held = entries[at + 2];
      if ((held & ~TIME) !== key || entries[at] !== depths || entries[at + 1] !== stock) continue;
      if (entries[at + 3] !== crossed || (this.drawVaries && (held & TIME) !== time)) continue;
      if ((held & TIME) <= time) return false;
      entries[at + 2] = key | time;
      return true;
    }
    entries[index * WORDS] = depths;
    entries[index * WORDS + 1] = stock;
    entries[index * WORDS + 2] = key | time;
    entries[index * WORDS + 3] = crossed;
    if (++this.count * 8 > this.size * 5 && this.size < LARGEST_SIZE) this.grow();
    return true;
  }

  private grow(): void {
    const old = this.entries;
    const size = (this.size *= 4);
    const entries = (this.entries = new Int32Array(size * WORDS));
    for (let at = 0; at < old.length; at += WORDS) {
      if (old[at + 2] === 0) continue;
      let index = hash(old[at], old[at + 1], old[at + 2] & ~TIME, old[at + 3]) & (size - 1);
      while (entries[index * WORDS + 2] !== 0) index = (index + 1) & (size - 1);
      for (let word = 0; word < WORDS; word++) entries[index * WORDS + word] = old[at + word];
    }
  }
}

function hash(depths: number, stock: number, key: number, crossed: number): number {
  let mixed = Math.imul(depths, 0x9e3779b1) ^ Math.imul(stock, 0x85ebca6b);
  mixed ^= Math.imul(crossed, 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 15) ^ key, 0xc2b2ae35);
  return mixed ^ (mixed >>> 14);
}
