import { CARDS, countBits, has, KINGS, lowestBit, swapTwins, withTwins } from './bits';
import { actionIn, codeIn, HOME, passIn, SHIFT, STOCK_TO_HOME, UNLOCK } from './board';
import { usesStock, type Board, type Macro } from './board';
import type { FixedCards } from './fixed-cards';
import { drawIn, reachedFrom } from './reach';
import type { MacroFinder } from './macro-finder';
import type { Code } from './klondike-rules';

/** The actions, and one more for a lock that goes home. */
export const KINDS = 7;
const LOCK_TO_HOME = 6;
export const QUESTIONS = 16;
export const ANSWERS = 32;

const [HIDDEN, AT_HOME, RESTING, LOCKED, IN_STOCK] = [0, 1, 2, 3, 4];

/**
 * Describes a macro by its answers to some small questions, none of which looks at a card under a
 * lock. Each answer is an index: (kind * QUESTIONS + question) * ANSWERS + answer.
 */
export class Features {
  readonly answers = new Int32Array(QUESTIONS);
  count = 0;
  private readonly fixed: FixedCards;
  private readonly finder: MacroFinder;
  private readonly inSuit: boolean;
  private base = 0;
  /** By word. */
  private readonly hidden = new Int32Array(2);
  /** By word and distance: cards that would give a lock a place, at once or after one or two more. */
  private readonly keys = new Int32Array(6);
  /** By their order in the stock: cards that could be played, and keys. */
  private playable = 0;
  private useful = 0;

  /** `finder` must have looked at each board first. */
  constructor(fixed: FixedCards, finder: MacroFinder) {
    this.fixed = fixed;
    this.finder = finder;
    this.inSuit = fixed.klondike.building === 'suit';
  }

  lookAt(board: Board): void {
    const { finder, keys, fixed } = this;
    this.playable = this.useful = 0;
    for (let word = 0; word < 2; word++) {
      const stock = word ? board.stock1 : board.stock0;
      const lacking = ~this.kin(word ? finder.room1 : finder.room0);
      const known = word ? board.shown1 | finder.home1 : board.shown0 | finder.home0;
      this.hidden[word] = CARDS & ~(known | stock);
      keys[word] = this.kin((word ? board.locked1 : board.locked0) << 2) & lacking;
      keys[word + 2] = this.kin((keys[word] & stock) << 2) & lacking;
      keys[word + 4] = this.kin((keys[word + 2] & stock) << 2) & lacking;
      if (fixed.klondike.stockIsReserve) continue;
      const next = word ? finder.next1 : finder.next0;
      const playable = next | (word ? finder.fits1 : finder.fits0);
      const useful = next | keys[word] | keys[word + 2];
      for (let rest = stock & (playable | useful); rest !== 0; rest &= rest - 1) {
        const bit = lowestBit(rest);
        const order = board.cardsBefore(fixed.places[word * 32 + bit]);
        this.playable |= ((playable >> bit) & 1) << order;
        this.useful |= ((useful >> bit) & 1) << order;
      }
    }
  }

  describe(board: Board, macro: Macro): void {
    const code = codeIn(macro);
    const action = actionIn(macro);
    const isLock = board.isLocked(code);
    const goesHome = action === HOME || action === STOCK_TO_HOME;
    this.base = (action === HOME && isLock ? LOCK_TO_HOME : action) * QUESTIONS * ANSWERS;
    this.count = 0;
    const depth = isLock ? this.fixed.places[code] & 7 : 0;
    const hiddenCount = countBits(this.hidden[0]) + countBits(this.hidden[1]);
    this.answer(0, (code & 31) >> 1);
    this.answer(
      1,
      Math.min(7, (hiddenCount + 2) >> 2) + 8 * Math.min(3, countBits(board.stock) >> 3),
    );
    this.answer(2, depth);
    this.describeKings(board, code, depth, goesHome);
    this.describeKin(board, code, depth, goesHome);
    if (this.fixed.klondike.movesBySuit && !goesHome) this.describeCrossing(board, code, action);
    if (usesStock(macro) && !this.fixed.klondike.stockIsReserve)
      this.describeDraw(board, macro, goesHome);
  }

  private describeKings(board: Board, code: Code, depth: number, goesHome: boolean): void {
    const isKing = ((1 << code) & KINGS) !== 0;
    if (!isKing && depth !== 1) return;
    const locked = countBits(board.locked0 & KINGS) + countBits(board.locked1 & KINGS);
    const waiting = Number(locked > Number(isKing && depth > 0));
    const inStock = Number(((board.stock0 | board.stock1) & KINGS) !== 0);
    const hidden = Number(((this.hidden[0] | this.hidden[1]) & KINGS) !== 0);
    const spare = Number(board.spaces > Number(isKing && !goesHome));
    this.answer(3, waiting + 2 * inStock + 4 * hidden + 8 * spare + 16 * Number(isKing));
  }

  /** What the macro means for the card's twin, its children and the next of its suit. */
  private describeKin(board: Board, code: Code, depth: number, goesHome: boolean): void {
    const { klondike, places } = this.fixed;
    const word = code >> 5;
    const bit = 1 << code;
    const face = klondike.faces[code];
    const shown = word ? board.shown1 : board.shown0;
    const locked = word ? board.locked1 : board.locked0;
    const stock = word ? board.stock1 : board.stock0;
    const children = this.kin(bit) >> 2;
    const parents = this.kin(bit) << 2;
    const twin = this.whereIs(board, code ^ 1);
    const isOutranked = twin === LOCKED && (places[code ^ 1] & 7) > depth;
    const otherParents =
      countBits(parents & shown) === 2
        ? 0
        : parents & stock
          ? 1
          : parents & this.hidden[word]
            ? 2
            : 3;
    this.answer(4, (isOutranked ? 5 : twin) * 4 + otherParents);
    const hasRoom = Number(((word ? this.finder.room1 : this.finder.room0) & this.kin(bit)) !== 0);
    const hiddenChildren = countBits(children & this.hidden[word]);
    const laterChildren = countBits(children & (stock | locked));
    this.answer(
      5,
      hiddenChildren * 3 +
        laterChildren +
        9 * Number(goesHome ? twin === RESTING || twin === LOCKED : hasRoom),
    );
    const next = face < 48 ? this.whereIs(board, klondike.codes[face + 4]) : AT_HOME;
    if (goesHome) {
      const { heights } = board;
      const lowest = Math.min(
        heights & 15,
        (heights >> 4) & 15,
        (heights >> 8) & 15,
        heights >> 12,
      );
      const after = face < 44 ? this.whereIs(board, klondike.codes[face + 8]) : AT_HOME;
      this.answer(6, Math.min(7, (face >> 2) - lowest));
      this.answer(7, next * 5 + after);
    } else {
      this.answer(6, this.keyDistance(code));
      this.answer(7, Math.max(0, (face >> 2) - board.height(face & 3) + 1));
    }
  }

  private describeCrossing(board: Board, code: Code, action: number): void {
    const word = code >> 5;
    const bit = 1 << code;
    const room = word ? this.finder.room1 : this.finder.room0;
    const locked = word ? board.locked1 : board.locked0;
    const crossed = word ? board.crossed1 : board.crossed0;
    const staysInSuit = (room >> 2) & bit || bit & KINGS;
    // Follows the other suit's run down to the card that it starts with.
    let base = swapTwins(bit) << 2;
    while (base & CARDS & ~(locked | crossed | KINGS)) base <<= 2;
    const pins = base & locked ? 1 : base & crossed ? 2 : 0;
    const isPinned = has(this.finder.pinned0, this.finder.pinned1, (code ^ 1) + 2);
    const wasMoved = action === SHIFT || action === UNLOCK;
    this.answer(
      8,
      pins + 3 * Number(staysInSuit !== 0) + 6 * Number(isPinned) + 12 * Number(wasMoved),
    );
  }

  /** What playing a stock card does to the others that are within reach. */
  private describeDraw(board: Board, macro: Macro, goesHome: boolean): void {
    const { klondike, places } = this.fixed;
    const code = codeIn(macro);
    const before = board.cardsBefore(places[code]);
    const count = countBits(board.stock);
    const pass = passIn(macro);
    const draw = drawIn(klondike, pass);
    const passesLeft = Math.min(2, klondike.ruleset.passes - 1 - pass);
    const again = passesLeft > 0 ? -1 : 0;
    const now = reachedFrom(board.cursor, count, draw) | (reachedFrom(0, count, draw) & again);
    const after =
      count > 1
        ? reachedFrom(before, count - 1, draw) | (reachedFrom(0, count - 1, draw) & again)
        : 0;
    const earlier = (1 << before) - 1;
    const playable = (this.playable & earlier) | ((this.playable >> 1) & ~earlier);
    const useful = (this.useful & earlier) | ((this.useful >> 1) & ~earlier);
    const others = now & ~(1 << before);
    this.answer(
      9,
      Math.min(2, before % draw) +
        3 * Number(before === count - 1) +
        6 * Number(before === board.cursor - 1) +
        12 * Number(board.cursor % draw === 0),
    );
    this.answer(10, Math.min(7, before >> 1) + 8 * Math.min(3, (count - 1 - before) >> 2));
    this.answer(
      11,
      upTo(3, playable & after & ~earlier) * 4 +
        upTo(3, this.playable & others & ~earlier) +
        16 * upTo(1, this.playable & others & earlier),
    );
    this.answer(
      12,
      upTo(2, useful & playable & after) * 3 +
        upTo(2, this.useful & this.playable & others) +
        9 * upTo(2, useful & ~playable & after),
    );

    const face = klondike.faces[code];
    const follower = goesHome && face < 48 ? klondike.codes[face + 4] : code;
    const word = follower >> 5;
    const followers = goesHome ? 1 << follower : this.kin(1 << code) >> 2;
    let reached = 0;
    for (
      let rest = followers & (word ? board.stock1 : board.stock0);
      rest !== 0;
      rest &= rest - 1
    ) {
      const order = board.cardsBefore(places[word * 32 + lowestBit(rest)]);
      if (order !== before)
        reached = Math.max(reached, 1 + ((after >> (order - Number(order > before))) & 1));
    }
    this.answer(13, reached * 4 + this.keyDistance(code));
    if (klondike.ruleset.passes === Infinity) return;
    const turns = Number(pass > board.pass);
    const skipped = turns
      ? ~((1 << board.cursor) - 1) | earlier
      : earlier & ~(((1 << board.cursor) - 1) >> 1);
    const distance = before + 1 - board.cursor + turns * count;
    this.answer(14, Math.min(4, 32 - Math.clz32(distance)) + 5 * turns + 10 * passesLeft);
    this.answer(
      15,
      upTo(2, this.playable & others & skipped) * 3 +
        upTo(2, this.useful & others & skipped) +
        9 * passesLeft,
    );
  }

  private keyDistance(code: Code): number {
    for (let distance = 0; distance < 3; distance++) {
      if (this.keys[distance * 2 + (code >> 5)] & (1 << code)) return distance;
    }
    return 3;
  }

  private whereIs(board: Board, code: Code): number {
    if (has(board.shown0, board.shown1, code)) return board.isLocked(code) ? LOCKED : RESTING;
    if (has(board.stock0, board.stock1, code)) return IN_STOCK;
    return this.hidden[code >> 5] & (1 << code) ? HIDDEN : AT_HOME;
  }

  /** These cards, and any that could stand in for them. */
  private kin(cards: number): number {
    return this.inSuit ? cards : withTwins(cards);
  }

  private answer(question: number, answer: number): void {
    this.answers[this.count++] = this.base + question * ANSWERS + answer;
  }
}

const upTo = (most: number, bits: number) => Math.min(most, countBits(bits));
