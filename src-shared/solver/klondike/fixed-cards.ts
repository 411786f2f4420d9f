import { isFaceDown, KING, rankOf, suitOf } from '../../cards/card';
import type { Position } from '../../rules/position';
import { Board } from './board';
import { MOST_COLUMNS, MOST_IN_STOCK, type Code, type KlondikeRules } from './klondike-rules';

/**
 * What stays fixed during a search: the order of the stock, and the layers of each column. A layer
 * is a run that comes into play all at once. Its lowest card is a lock, which must leave before
 * the layer beneath is shown.
 */
export class FixedCards {
  readonly klondike: KlondikeRules;
  /** By column * 8 + depth, where the bottom layer has depth 1: a layer's cards, and its lock. */
  readonly layers0 = new Int32Array(MOST_COLUMNS * 8);
  readonly layers1 = new Int32Array(MOST_COLUMNS * 8);
  readonly crossings0 = new Int32Array(MOST_COLUMNS * 8);
  readonly crossings1 = new Int32Array(MOST_COLUMNS * 8);
  readonly locks = new Uint8Array(MOST_COLUMNS * 8);
  /** By code: for a lock, its index in the tables above; for a stock card, its place in `stock`. */
  readonly places = new Uint8Array(64);
  /** The waste from its bottom, then the stock from its top. */
  readonly stock = new Uint8Array(MOST_IN_STOCK);

  constructor(klondike: KlondikeRules) {
    this.klondike = klondike;
  }

  /** Takes on a position's cards, and gives the board that stands for it. */
  read(position: Position, board = new Board()): Board {
    const { tableau, foundations } = position.ruleset.piles;
    board.clear();
    for (const column of tableau) this.readColumn(position, column, board);
    for (const pile of foundations) {
      const height = position.height(pile);
      if (height > 0) board.heights |= height << (suitOf(position.top(pile)) * 4);
    }
    this.readStock(position, board);
    return board;
  }

  private readColumn(position: Position, column: number, board: Board): void {
    const { builds } = position.ruleset;
    let layer = column * 8;
    this.clearLayer(layer);
    for (let index = 0; index < position.height(column); index++) {
      const card = position.cardAt(column, index);
      const code = this.klondike.codeOf(card);
      const under = index > 0 ? position.cardAt(column, index - 1) : undefined;
      // A king at the bottom has nothing to uncover, so it joins layer 0, which has no lock.
      const isLock =
        under === undefined
          ? rankOf(card) !== KING
          : isFaceDown(under) || !builds.allows(under, card);
      if (isLock) {
        this.clearLayer(++layer);
        this.locks[layer] = code;
        this.places[code] = layer;
      } else if (this.klondike.movesBySuit && suitOf(under ?? card) !== suitOf(card)) {
        (code < 32 ? this.crossings0 : this.crossings1)[layer] |= 1 << code;
      }
      (code < 32 ? this.layers0 : this.layers1)[layer] |= 1 << code;
    }
    board.depths |= (layer & 7) << (column * 3);
    board.show(this, layer);
  }

  private clearLayer(layer: number): void {
    this.layers0[layer] = this.layers1[layer] = 0;
    this.crossings0[layer] = this.crossings1[layer] = 0;
  }

  private readStock(position: Position, board: Board): void {
    const { waste, stock } = position.ruleset.piles;
    const drawn = position.height(waste);
    const count = drawn + position.height(stock);
    for (let place = 0; place < count; place++) {
      const card =
        place < drawn ? position.cardAt(waste, place) : position.fromTop(stock, place - drawn + 1);
      const code: Code = this.klondike.codeOf(card);
      this.stock[place] = code;
      this.places[code] = place;
      if (code < 32) board.stock0 |= 1 << code;
      else board.stock1 |= 1 << code;
    }
    board.stock = 2 ** count - 1;
    board.cursor = drawn;
    board.pass = position.pass;
  }
}
