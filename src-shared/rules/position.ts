import { NO_CARD, type Card } from '../cards/card';
import { scramble } from '../cards/shuffle';
import { NO_PILE } from './piles';
import type { Draft, Ruleset } from './ruleset';

export const NO_RANK = 13;

const PASS = 0;
const REDEALS = 1;
const BASE_RANK = 2;

/** The first values of the counters that several mechanisms share: the pass, redeals and base rank. */
export const SHARED_COUNTERS: readonly number[] = [0, 0, NO_RANK];

/** A number from 0 to 255 of a mechanism's own, which is saved, undone and hashed with the cards. */
export function addCounter(draft: Draft, name: string, first = 0): void {
  draft.counterIndexes.set(name, draft.counters.push(first) - 1);
}

/**
 * Where every card lies. All of it is one array, and each write is journalled, so any change is
 * taken back by `rewind` and no mechanism needs an undo of its own.
 */
export class Position {
  readonly ruleset: Ruleset;
  /** Fixes the shuffles still to come. It follows from the deal, so it knows the unseen cards. */
  seed = 0;
  /** The piles' heights, then the counters, then each pile's cards from the bottom. */
  private readonly slots: Uint16Array;
  private readonly bottoms: Int32Array;
  private readonly counters: number;
  private readonly firstCard: number;
  private journal = new Uint32Array(256);
  private written = 0;

  constructor(ruleset: Ruleset, counters: readonly number[] = ruleset.counters) {
    this.ruleset = ruleset;
    this.counters = ruleset.capacities.length;
    this.firstCard = this.counters + ruleset.counters.length;
    let size = this.firstCard;
    this.bottoms = Int32Array.from(ruleset.capacities, (capacity) => (size += capacity) - capacity);
    this.slots = new Uint16Array(size);
    this.slots.set(counters, this.counters);
  }

  height(pile: number): number {
    return this.slots[pile];
  }

  /** `index` counts from the bottom. */
  cardAt(pile: number, index: number): Card {
    return this.slots[this.bottoms[pile] + index];
  }

  /** The lowest of the top `count` cards. */
  fromTop(pile: number, count: number): Card {
    return this.slots[this.bottoms[pile] + this.slots[pile] - count];
  }

  /** NO_CARD where the pile is empty. */
  top(pile: number): Card {
    return this.slots[pile] === 0 ? NO_CARD : this.fromTop(pile, 1);
  }

  cards(pile: number): Card[] {
    const cards: Card[] = [];
    for (let index = 0; index < this.slots[pile]; index++) cards.push(this.cardAt(pile, index));
    return cards;
  }

  countIn(piles: readonly number[]): number {
    let count = 0;
    for (const pile of piles) count += this.slots[pile];
    return count;
  }

  counter(name: string): number {
    return this.slots[this.counters + this.ruleset.counterIndexes.get(name)!];
  }

  setCounter(name: string, value: number): void {
    this.write(this.counters + this.ruleset.counterIndexes.get(name)!, value);
  }

  get counterValues(): number[] {
    return [...this.slots.subarray(this.counters, this.firstCard)];
  }

  /** All the counters as one number, for a hash. */
  get counterKey(): number {
    const { slots, counters } = this;
    let key =
      slots[counters + PASS] |
      (slots[counters + REDEALS] << 8) |
      (slots[counters + BASE_RANK] << 16);
    for (let slot = counters + SHARED_COUNTERS.length; slot < this.firstCard; slot++) {
      key = scramble(key) ^ slots[slot];
    }
    return key;
  }

  /** Times that the stock has been turned over, where that matters. */
  get pass(): number {
    return this.slots[this.counters + PASS];
  }
  set pass(value: number) {
    this.write(this.counters + PASS, value);
  }

  /** Redeals used, where they are limited. */
  get redeals(): number {
    return this.slots[this.counters + REDEALS];
  }
  set redeals(value: number) {
    this.write(this.counters + REDEALS, value);
  }

  /** The rank that starts the foundations where the deal or the player fixes it, else NO_RANK. */
  get baseRank(): number {
    return this.slots[this.counters + BASE_RANK];
  }
  set baseRank(value: number) {
    this.write(this.counters + BASE_RANK, value);
  }

  replace(pile: number, index: number, card: Card): void {
    this.write(this.bottoms[pile] + index, card);
  }

  push(pile: number, card: Card): void {
    this.replace(pile, this.slots[pile], card);
    this.write(pile, this.slots[pile] + 1);
  }

  pop(pile: number): Card {
    this.write(pile, this.slots[pile] - 1);
    return this.cardAt(pile, this.slots[pile]);
  }

  /** Moves the top `count` cards to another pile, keeping their order. */
  transfer(from: number, to: number, count: number): void {
    const start = this.slots[from] - count;
    const height = this.slots[to];
    for (let index = 0; index < count; index++) {
      this.replace(to, height + index, this.cardAt(from, start + index));
    }
    this.write(from, start);
    this.write(to, height + count);
  }

  /** Empties a pile and returns its cards from bottom to top. */
  takeAll(pile: number): Card[] {
    const cards = this.cards(pile);
    this.write(pile, 0);
    return cards;
  }

  /** A point that `rewind` can return to. */
  mark(): number {
    return this.written;
  }

  rewind(mark: number): void {
    const { slots, journal } = this;
    for (let entry = this.written - 1; entry >= mark; entry--) {
      slots[journal[entry] >>> 16] = journal[entry];
    }
    this.written = mark;
  }

  /** Where the write at a mark went. A slot with a pile's number holds that pile's height. */
  slotWrittenAt(mark: number): number {
    return this.journal[mark] >>> 16;
  }

  /** By slot, the pile whose height or card it holds, or NO_PILE for a counter. */
  pilesBySlot(): Int16Array {
    const piles = new Int16Array(this.slots.length).fill(NO_PILE);
    this.bottoms.forEach((bottom, pile) => {
      piles[pile] = pile;
      piles.fill(pile, bottom, this.bottoms[pile + 1]);
    });
    return piles;
  }

  /** The most bytes that `save` writes. */
  get savedSize(): number {
    return this.firstCard + this.ruleset.pack.length;
  }

  /** A compact copy for a search to return to. It leaves out the cards' ids. */
  save(bytes: Uint8Array, offset: number): void {
    const { slots, bottoms, counters } = this;
    for (let slot = 0; slot < this.firstCard; slot++) bytes[offset++] = slots[slot];
    for (let pile = 0; pile < counters; pile++) {
      const end = bottoms[pile] + slots[pile];
      for (let slot = bottoms[pile]; slot < end; slot++) bytes[offset++] = slots[slot];
    }
  }

  /** Gives up every mark. */
  load(bytes: Uint8Array, offset: number): void {
    const { slots, bottoms, counters } = this;
    for (let slot = 0; slot < this.firstCard; slot++) slots[slot] = bytes[offset++];
    for (let pile = 0; pile < counters; pile++) {
      const end = bottoms[pile] + slots[pile];
      for (let slot = bottoms[pile]; slot < end; slot++) slots[slot] = bytes[offset++];
    }
    this.written = 0;
  }

  /** Gives up every mark, so that a long run of changes needs no memory. */
  forget(): void {
    this.written = 0;
  }

  /** The copy has no past to rewind to. */
  clone(): Position {
    const copy = new Position(this.ruleset);
    copy.slots.set(this.slots);
    copy.seed = this.seed;
    return copy;
  }

  private write(slot: number, value: number): void {
    if (this.written === this.journal.length) {
      const longer = new Uint32Array(this.written * 2);
      longer.set(this.journal);
      this.journal = longer;
    }
    this.journal[this.written++] = (slot << 16) | this.slots[slot];
    this.slots[slot] = value;
  }
}
