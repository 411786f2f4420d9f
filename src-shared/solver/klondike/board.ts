import { countBits, KINGS, uncovered } from './bits';
import type { FixedCards } from './fixed-cards';
import type { Code } from './klondike-rules';

/**
 * A macro move: a card, what happens to it, and for a stock card the pass in which it is played.
 * Draws are not macros of their own, nor as a rule are shifts of a run between twins.
 */
export type Macro = number;

export const UNLOCK = 0;
export const HOME = 1;
export const STOCK_TO_COLUMN = 2;
export const STOCK_TO_HOME = 3;
export const TAKE_BACK = 4;
/** Only where groups move by suit: a run goes from one of its parents to the other. */
export const SHIFT = 5;

export const makeMacro = (action: number, code: Code, pass = 0): Macro =>
  (pass << 9) | (action << 6) | code;
export const codeIn = (macro: Macro): Code => macro & 63;
export const actionIn = (macro: Macro): number => (macro >> 6) & 7;
export const passIn = (macro: Macro): number => (macro >> 9) & 7;
export const usesStock = (macro: Macro): boolean => actionIn(macro) >> 1 === 1;

const ALL_HOME = 0xdddd;
const FIRST_KING = 24;

/**
 * A position without the arrangement of its runs, which follows from the cards on show up to
 * shifts between twins. Fields that end in 0 and 1 are the two words of a set of cards.
 */
export class Board {
  /** The cards in the columns' top runs. */
  shown0 = 0;
  shown1 = 0;
  /** Those of them that still lie where they were dealt. The rest lie on a parent, or are kings. */
  locked0 = 0;
  locked1 = 0;
  /** Where groups move by suit, those that lie on a parent of the other suit. */
  crossed0 = 0;
  crossed1 = 0;
  /** The cards in the stock and the waste. */
  stock0 = 0;
  stock1 = 0;
  /** The same cards, by their place in the fixed order of the stock. */
  stock = 0;
  /** How many of them are in the waste. */
  cursor = 0;
  pass = 0;
  /** Four bits for each suit's foundation. */
  heights = 0;
  /** Three bits for each column: the layers still in place. */
  depths = 0;
  spaces = 0;

  get isWon(): boolean {
    return this.heights === ALL_HOME;
  }

  /** With every lock gone, the lowest card that is out can always go home. */
  isAsGoodAsWon(stockIsReserve: boolean): boolean {
    return this.depths === 0 && (stockIsReserve || this.stock === 0);
  }

  height(suit: number): number {
    return (this.heights >> (suit * 4)) & 15;
  }

  isLocked(code: Code): boolean {
    return ((code < 32 ? this.locked0 : this.locked1) & (1 << code)) !== 0;
  }

  /** Supposing that cards may come back from the foundations. */
  couldUndo(macro: Macro): boolean {
    const action = actionIn(macro);
    return action === HOME ? !this.isLocked(codeIn(macro)) : action >= TAKE_BACK;
  }

  /** How many cards come before the one at a place of the fixed order of the stock. */
  cardsBefore(place: number): number {
    return countBits(this.stock & ((1 << place) - 1));
  }

  clear(): void {
    this.copy(EMPTY);
  }

  copy(other: Board): this {
    this.shown0 = other.shown0;
    this.shown1 = other.shown1;
    this.locked0 = other.locked0;
    this.locked1 = other.locked1;
    this.crossed0 = other.crossed0;
    this.crossed1 = other.crossed1;
    this.stock0 = other.stock0;
    this.stock1 = other.stock1;
    this.stock = other.stock;
    this.cursor = other.cursor;
    this.pass = other.pass;
    this.heights = other.heights;
    this.depths = other.depths;
    this.spaces = other.spaces;
    return this;
  }

  /** Within one deal, the other fields follow from these. */
  equals(other: Board): boolean {
    return (
      this.heights === other.heights &&
      this.depths === other.depths &&
      this.stock === other.stock &&
      this.cursor === other.cursor &&
      this.pass === other.pass &&
      this.crossed0 === other.crossed0 &&
      this.crossed1 === other.crossed1
    );
  }

  /** Takes a legal macro. */
  take(fixed: FixedCards, macro: Macro): void {
    const code = codeIn(macro);
    const action = actionIn(macro);
    const bit0 = code < 32 ? 1 << code : 0;
    const bit1 = code < 32 ? 0 : 1 << code;
    const king = (code & 31) >= FIRST_KING ? 1 : 0;
    const oneCard = 1 << ((fixed.klondike.faces[code] & 3) * 4);
    if (fixed.klondike.movesBySuit) this.noteCrossing(action, bit0, bit1);
    if (action === SHIFT) return;
    if (action === HOME || action === UNLOCK) {
      if (action === HOME) {
        this.heights += oneCard;
        this.shown0 ^= bit0;
        this.shown1 ^= bit1;
      } else this.spaces -= king;
      if ((this.locked0 & bit0) | (this.locked1 & bit1)) {
        this.locked0 ^= bit0;
        this.locked1 ^= bit1;
        const layer = fixed.places[code];
        this.depths -= 1 << ((layer >> 3) * 3);
        this.show(fixed, layer - 1);
      } else this.spaces += king;
      return;
    }
    if (action === TAKE_BACK) this.heights -= oneCard;
    else {
      const place = fixed.places[code];
      this.cursor = this.cardsBefore(place);
      this.pass = passIn(macro);
      this.stock ^= 1 << place;
      this.stock0 ^= bit0;
      this.stock1 ^= bit1;
    }
    if (action === STOCK_TO_HOME) this.heights += oneCard;
    else {
      this.shown0 |= bit0;
      this.shown1 |= bit1;
      this.spaces -= king;
    }
  }

  /** A card lands on its own suit if it can. From there, a shift takes it to the other. */
  private noteCrossing(action: number, bit0: number, bit1: number): void {
    if (action === HOME || action === STOCK_TO_HOME) {
      this.crossed0 &= ~bit0;
      this.crossed1 &= ~bit1;
      return;
    }
    const tops0 = uncovered(this.shown0, this.shown0 & ~this.locked0, this.crossed0);
    const tops1 = uncovered(this.shown1, this.shown1 & ~this.locked1, this.crossed1);
    this.crossed0 = (this.crossed0 & ~bit0) | (bit0 & ~KINGS & ~(tops0 >> 2));
    this.crossed1 = (this.crossed1 & ~bit1) | (bit1 & ~KINGS & ~(tops1 >> 2));
  }

  /** Brings a layer into play. */
  show({ layers0, layers1, crossings0, crossings1, locks }: FixedCards, layer: number): void {
    this.crossed0 |= crossings0[layer];
    this.crossed1 |= crossings1[layer];
    this.shown0 |= layers0[layer];
    this.shown1 |= layers1[layer];
    if ((layer & 7) === 0) {
      if ((layers0[layer] | layers1[layer]) === 0) this.spaces++;
    } else if (locks[layer] < 32) this.locked0 |= 1 << locks[layer];
    else this.locked1 |= 1 << locks[layer];
  }
}

const EMPTY = new Board();
