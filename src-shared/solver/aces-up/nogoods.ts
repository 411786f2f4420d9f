import { countBits } from '../klondike/bits';
import { COLUMNS, type Columns } from './columns';

/** How many places of each column are read from the top, a byte to a column. */
export type Depths = number;
export const NONE = -1;

export const depthIn = (depths: Depths, column: number): number => (depths >> (8 * column)) & 255;
export const only = (column: number, depth: number): Depths => depth << (8 * column);

export function deeper(one: Depths, other: Depths): Depths {
  let depths = 0;
  for (let column = 0; column < COLUMNS; column++) {
    depths |= only(column, Math.max(depthIn(one, column), depthIn(other, column)));
  }
  return depths;
}

/** Follows the last card that is read of a column. No card has this code, nor has NO_CARD. */
const NEXT_COLUMN = 14;
/** Just under 64 MB. */
const MOST_WORDS = 16_700_000;
// A node's words: a bit for each symbol that has a child, and where the list of those begins.
const LOW = 0;
const HIGH = 1;
const CHILDREN = 2;
const WORDS = 3;

/** The tops of columns that are known to lose whatever lies under them, as a trie for each row. */
export class Nogoods {
  private words = new Int32Array(1 << 14);
  private used: number;

  /** The first nodes are the roots, by the cards left in the stock. */
  constructor(stockSize: number) {
    this.used = (stockSize + 1) * WORDS;
  }

  get isFull(): boolean {
    return this.used > MOST_WORDS;
  }

  add(stockSize: number, columns: Columns, depths: Depths): void {
    let node = stockSize * WORDS;
    for (let column = 0; column < COLUMNS; column++) {
      const depth = Math.min(depthIn(depths, column), columns.heights[column] + 1);
      for (let at = 0; at < depth; at++) node = this.grow(node, columns.at(column, at));
      node = this.grow(node, NEXT_COLUMN);
    }
  }

  /** How deep one that fits these columns reads them, or NONE. */
  find(stockSize: number, columns: Columns): Depths {
    return this.findFrom(stockSize * WORDS, columns, 0);
  }

  private findFrom(node: number, columns: Columns, column: number): Depths {
    for (let depth = 0; ; depth++) {
      if (this.has(node, NEXT_COLUMN)) {
        if (column === COLUMNS - 1) return only(column, depth);
        const rest = this.findFrom(this.childOf(node, NEXT_COLUMN), columns, column + 1);
        if (rest !== NONE) return rest | only(column, depth);
      }
      const card = columns.at(column, depth);
      if (!this.has(node, card)) return NONE;
      node = this.childOf(node, card);
    }
  }

  private has(node: number, symbol: number): boolean {
    return (this.words[node + (symbol & 32 ? HIGH : LOW)] & (1 << symbol)) !== 0;
  }

  /** Children lie side by side, in the order of their symbols. */
  private childOf(node: number, symbol: number): number {
    const { words } = this;
    const below = (1 << symbol) - 1;
    const place =
      symbol & 32
        ? countBits(words[node + LOW]) + countBits(words[node + HIGH] & below)
        : countBits(words[node + LOW] & below);
    return words[node + CHILDREN] + place * WORDS;
  }

  private grow(node: number, symbol: number): number {
    if (this.has(node, symbol)) return this.childOf(node, symbol);
    const count = countBits(this.words[node + LOW]) + countBits(this.words[node + HIGH]);
    // A list has room for a power of two, and moves when that is used up.
    if ((count & (count - 1)) === 0) this.moveChildren(node, count);
    const { words } = this;
    const child = this.childOf(node, symbol);
    for (let word = words[node + CHILDREN] + count * WORDS - 1; word >= child; word--) {
      words[word + WORDS] = words[word];
    }
    words[child + LOW] = words[child + HIGH] = 0;
    words[node + (symbol & 32 ? HIGH : LOW)] |= 1 << symbol;
    return child;
  }

  private moveChildren(node: number, count: number): void {
    const start = this.used;
    this.used += Math.max(1, 2 * count) * WORDS;
    if (this.used > this.words.length) {
      const longer = new Int32Array(this.words.length * 2);
      longer.set(this.words);
      this.words = longer;
    }
    const { words } = this;
    for (let word = 0; word < count * WORDS; word++) {
      words[start + word] = words[words[node + CHILDREN] + word];
    }
    words[node + CHILDREN] = start;
  }
}
