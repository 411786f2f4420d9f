import { CARDS, cardsHome, countBits, has, KINGS, lowestBit, roomOn } from './bits';
import { swapTwins, uncovered, withTwins } from './bits';
import { HOME, makeMacro, SHIFT, STOCK_TO_COLUMN, STOCK_TO_HOME, TAKE_BACK, UNLOCK } from './board';
import { actionIn, codeIn, type Board, type Macro } from './board';
import type { FixedCards } from './fixed-cards';
import { drawIn, NEVER, passReaching } from './reach';
import type { Code, KlondikeRules } from './klondike-rules';

export const NO_MACRO = -1;

/** Whether all that could lie on a card could as well go home, with the foundations this high. */
function isSafeAt({ building, takesBack }: KlondikeRules, heights: number, face: number): boolean {
  if (building === 'suit') return true;
  const rank = face >> 2;
  const suit = face & 3;
  const sister = (heights >> ((3 - suit) * 4)) & 15;
  if (building === 'color') return sister >= rank - 1;
  const others = Math.min((heights >> ((suit ^ 1) * 4)) & 15, (heights >> ((suit ^ 2) * 4)) & 15);
  return (others >= rank - 1 && sister >= rank - 2) || (others >= rank && !takesBack);
}

/** Works out which macros a board allows. Its fields describe the board that it last looked at. */
export class MacroFinder {
  /** The cards whose pair has room for a child, which also frees them to go home. */
  room0 = 0;
  room1 = 0;
  /** The cards that a column would take. */
  fits0 = 0;
  fits1 = 0;
  /** The cards that cannot move between columns, as they carry another suit. */
  pinned0 = 0;
  pinned1 = 0;
  /** The cards that a foundation would take. */
  next0 = 0;
  next1 = 0;
  /** The cards that would, by coming to a column, make room that some other card is waiting for. */
  wanted0 = 0;
  wanted1 = 0;
  home0 = 0;
  home1 = 0;
  private readonly fixed: FixedCards;
  private readonly klondike: KlondikeRules;
  private readonly inSuit: boolean;
  private readonly alternates: boolean;

  constructor(fixed: FixedCards) {
    this.fixed = fixed;
    this.klondike = fixed.klondike;
    this.inSuit = this.klondike.building === 'suit';
    this.alternates = this.klondike.building === 'alternate';
  }

  lookAt(board: Board): void {
    const { shown0, shown1, heights } = board;
    const kings = board.spaces > 0 ? KINGS : 0;
    this.room0 = roomOn(shown0, shown0 & ~board.locked0, this.inSuit);
    this.room1 = roomOn(shown1, shown1 & ~board.locked1, this.inSuit);
    this.fits0 = (this.room0 >> 2) | kings;
    this.fits1 = (this.room1 >> 2) | kings;
    if (this.klondike.movesBySuit) this.lookAtSuits(board, kings);
    const home0 = (this.home0 = cardsHome(this.klondike.home0, heights));
    const home1 = (this.home1 = cardsHome(this.klondike.home1, heights));
    this.next0 = (((this.alternates ? home1 : home0) << 2) | 3) & ~home0 & CARDS;
    this.next1 = (((this.alternates ? home0 : home1) << 2) | 3) & ~home1 & CARDS;
  }

  /** No shift goes without saying here, so only a card with nothing on it has room. */
  private lookAtSuits(board: Board, kings: number): void {
    const resting0 = board.shown0 & ~board.locked0;
    const resting1 = board.shown1 & ~board.locked1;
    this.room0 = uncovered(board.shown0, resting0, board.crossed0);
    this.room1 = uncovered(board.shown1, resting1, board.crossed1);
    this.pinned0 = pinned(resting0, board.crossed0);
    this.pinned1 = pinned(resting1, board.crossed1);
    this.fits0 = ((withTwins(this.room0) >> 2) | kings) & ~this.pinned0;
    this.fits1 = ((withTwins(this.room1) >> 2) | kings) & ~this.pinned1;
  }

  /** Whether a macro is legal, given that a stock card can be reached. */
  allows(board: Board, macro: Macro): boolean {
    this.lookAt(board);
    const code = codeIn(macro);
    const fits = has(this.fits0, this.fits1, code);
    const isNext = has(this.next0, this.next1, code);
    switch (actionIn(macro)) {
      case UNLOCK:
        return fits && board.isLocked(code);
      case HOME:
        return isNext && has(board.shown0 & this.room0, board.shown1 & this.room1, code);
      case SHIFT:
        return (
          fits && has(board.shown0 & ~KINGS, board.shown1 & ~KINGS, code) && !board.isLocked(code)
        );
      case TAKE_BACK:
        return fits && this.isTopAtHome(board, code);
      default:
        return (
          has(board.stock0, board.stock1, code) &&
          (actionIn(macro) === STOCK_TO_HOME ? isNext : fits)
        );
    }
  }

  private isTopAtHome(board: Board, code: Code): boolean {
    const face = this.klondike.faces[code];
    return board.height(face & 3) === (face >> 2) + 1;
  }

  /** A macro home that can lose nothing, so that no other need be tried. */
  safeMacro(board: Board): Macro {
    const { klondike } = this;
    for (let word = 0; word < 64; word += 32) {
      const free = word ? board.shown1 & this.room1 : board.shown0 & this.room0;
      const next = word ? this.next1 & (free | board.stock1) : this.next0 & (free | board.stock0);
      for (let rest = next; rest !== 0; rest &= rest - 1) {
        const code = word + lowestBit(rest);
        if (!isSafeAt(klondike, board.heights, klondike.faces[code])) continue;
        if (free & (1 << code)) return makeMacro(HOME, code);
        if (this.leavesStockAlone(board, code)) return makeMacro(STOCK_TO_HOME, code, board.pass);
      }
    }
    return NO_MACRO;
  }

  /** Whether every other stock card stays within reach when this one is played. */
  private leavesStockAlone(board: Board, code: Code): boolean {
    const { stockIsReserve, ruleset } = this.klondike;
    if (stockIsReserve) return true;
    const before = board.cardsBefore(this.fixed.places[code]);
    const isOnTop = before === board.cursor - 1;
    const draw = drawIn(this.klondike, board.pass);
    if (isOnTop && draw === 1 && ruleset.draws.length === 1) return true;
    if (before !== countBits(board.stock) - 1) return false;
    return isOnTop || (ruleset.passes === Infinity && board.cursor % draw === 0);
  }

  /**
   * Writes the macros worth trying from `end` on, and returns where they end. Unless `isThorough`,
   * it leaves out those that go backwards: down from a foundation, or off a card's own suit.
   */
  list(board: Board, macros: Int32Array, end: number, isThorough: boolean): number {
    const { stockIsReserve, movesBySuit } = this.klondike;
    const takesBack = isThorough && this.klondike.takesBack;
    if (movesBySuit) this.wanted0 = this.wanted1 = CARDS;
    else this.findWanted(board, takesBack);
    for (let word = 0; word < 64; word += 32) {
      const fits = word ? this.fits1 : this.fits0;
      const next = word ? this.next1 : this.next0;
      const stock = word ? board.stock1 : board.stock0;
      const wanted = word ? this.wanted1 : this.wanted0;
      const free = word ? board.shown1 & this.room1 : board.shown0 & this.room0;
      end = addAll(
        macros,
        end,
        makeMacro(UNLOCK, word),
        fits & (word ? board.locked1 : board.locked0),
      );
      end = addAll(macros, end, makeMacro(HOME, word), next & free);
      if (movesBySuit) {
        const resting = word ? board.shown1 & ~board.locked1 : board.shown0 & ~board.locked0;
        const crossed = word ? board.crossed1 : board.crossed0;
        end = addAll(
          macros,
          end,
          makeMacro(SHIFT, word),
          fits & (isThorough ? resting & ~KINGS : crossed),
        );
      }
      // A card in a reserve loses nothing by waiting there until it is wanted.
      const placed = fits & stock & (stockIsReserve ? wanted : CARDS);
      end = this.addDrawn(board, macros, end, makeMacro(STOCK_TO_COLUMN, word), placed);
      end = this.addDrawn(board, macros, end, makeMacro(STOCK_TO_HOME, word), next & stock);
      const returning = takesBack ? fits & wanted & (word ? this.home1 : this.home0) : 0;
      for (let rest = returning; rest !== 0; rest &= rest - 1) {
        const code = word + lowestBit(rest);
        const face = this.klondike.faces[code];
        if (this.isTopAtHome(board, code) && !isSafeAt(this.klondike, board.heights, face)) {
          macros[end++] = makeMacro(TAKE_BACK, code);
        }
      }
    }
    return end;
  }

  private addDrawn(board: Board, macros: Int32Array, end: number, base: Macro, cards: number) {
    const { klondike } = this;
    const { passes, draws } = klondike.ruleset;
    if (cards === 0) return end;
    if (klondike.stockIsReserve) return addAll(macros, end, base, cards);
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const macro = base + lowestBit(rest);
      const before = board.cardsBefore(this.fixed.places[macro & 63]);
      let pass = passReaching(klondike, board, before, board.pass);
      for (; pass !== NEVER; pass = passReaching(klondike, board, before, pass + 1)) {
        macros[end++] = macro | makeMacro(0, 0, passes === Infinity ? 0 : pass);
        // A later pass is worth waiting for only if it draws differently.
        if (draws.length === 1) break;
      }
    }
    return end;
  }

  /** Follows each lack of room up to the cards in the stock or at home that could supply it. */
  private findWanted(board: Board, takesBack: boolean): void {
    const { inSuit, alternates } = this;
    const { stockIsReserve } = this.klondike;
    const home0 = takesBack ? this.home0 : 0;
    const home1 = takesBack ? this.home1 : 0;
    const supply0 = stockIsReserve ? home0 | board.stock0 : home0;
    const supply1 = stockIsReserve ? home1 | board.stock1 : home1;
    const waiting0 = stockIsReserve ? board.locked0 : board.locked0 | board.stock0;
    const waiting1 = stockIsReserve ? board.locked1 : board.locked1 | board.stock1;
    let asked0 = (waiting0 << 2) | (board.shown0 & this.next0);
    let asked1 = (waiting1 << 2) | (board.shown1 & this.next1);
    let wanted0 = 0;
    let wanted1 = 0;
    for (;;) {
      const lacking0 = (inSuit ? asked0 : withTwins(asked0)) & ~this.room0;
      const lacking1 = (inSuit ? asked1 : withTwins(asked1)) & ~this.room1;
      // A card can come back only after those that lie on it.
      const over0 = ((alternates ? wanted1 & home1 : wanted0 & home0) << 2) & home0;
      const over1 = ((alternates ? wanted0 & home0 : wanted1 & home1) << 2) & home1;
      const more0 = ((lacking0 & supply0) | over0) & ~wanted0;
      const more1 = ((lacking1 & supply1) | over1) & ~wanted1;
      if ((more0 | more1) === 0) break;
      wanted0 |= more0;
      wanted1 |= more1;
      asked0 = more0 << 2;
      asked1 = more1 << 2;
    }
    this.wanted0 = wanted0;
    this.wanted1 = wanted1;
  }
}

/** The cards under a crossed one, and those that carry them in suit. */
function pinned(resting: number, crossed: number): number {
  let cards = 0;
  for (let more = swapTwins(crossed) << 2; more !== 0; more = (more & resting & ~crossed) << 2) {
    cards |= more;
  }
  return cards;
}

function addAll(macros: Int32Array, end: number, base: Macro, cards: number): number {
  for (let rest = cards; rest !== 0; rest &= rest - 1) macros[end++] = base + lowestBit(rest);
  return end;
}
