import { isFaceDown, faceOf, KING, rankOf } from '../../cards/card';
import { scramble } from '../../cards/shuffle';
import { cardCountOf, fromOf, STOCK_MOVE, toOf, type Move } from '../../rules/move';
import { NO_PILE } from '../../rules/piles';
import type { Position } from '../../rules/position';
import type { Relation } from '../../rules/relation';
import type { Ruleset } from '../../rules/ruleset';
import type { PlainTable } from '../../rules/solving/plain-table';
import { blurredLooks, PLAIN_LOOKS } from '../search/blur';
import type { Courses } from './courses';

/** Under the bottom card of a pile. */
export const NOTHING = 255;
/** An endless stock is played as one of so many passes. */
const MOST_PASSES = 12;

// The first words of a state
const KEY = 0;
const HOME_KEY = 1;
const PASS = 2;
const TO_GO = 3;
const MOVES = 4;
const COUNTERS = 5;

type Refill = NonNullable<PlainTable['refills'][number]>;

const oddSalt = (seed: number) => scramble(seed + 1) | 1;
const INDEX_SALTS = Int32Array.from({ length: NOTHING }, (_, index) => oddSalt(1000 + index));

/**
 * A position in a few dozen words, so that a copy costs less than an undo would. Each card that is
 * not home has a number, and names the card under it. A foundation is only a count of steps taken.
 */
export class Board {
  readonly ruleset: Ruleset;
  readonly state: Int32Array;
  /** By card. */
  readonly faces: Uint8Array;
  readonly sorts: Uint8Array;
  readonly under: Uint8Array;
  /** By pile. */
  readonly tops: Uint8Array;
  readonly heights: Uint8Array;
  readonly hidden: Uint8Array;
  /** A hash of each pile's cards in their order. */
  readonly pileKeys: Int32Array;
  /** By foundation and steps taken: equal where two have the same steps left. */
  readonly homeSalts: Int32Array[];
  /** What joins a card to a finished run, where that is the goal. */
  readonly runLink: Relation | undefined;
  readonly firstHome: number;
  private readonly homes: number;
  /** The piles that may be played from. */
  readonly sources: number[];
  readonly stock: number;
  readonly waste: number;
  readonly passes: number;
  private readonly caps: number[];
  private readonly firstPass: number;
  private readonly refills: (Refill | undefined)[];
  /** The piles that a use of the stock deals to, if it has no waste. */
  private readonly row: readonly number[];
  private readonly cardSalts: Int32Array;
  private readonly underSalts: Int32Array;
  private readonly pileSalts: Int32Array;

  constructor(position: Position, courses: Courses) {
    const { ruleset } = position;
    const { piles, traits, builds } = ruleset;
    const { roles } = piles;
    const dealt = roles.map((role, pile) => (role === 'foundation' ? [] : position.cards(pile)));
    const cards = dealt.flat();
    const bytes = cards.length + 3 * roles.length;
    this.ruleset = ruleset;
    this.state = new Int32Array(COUNTERS + roles.length + Math.ceil(bytes / 4));
    this.pileKeys = this.state.subarray(COUNTERS, COUNTERS + roles.length);
    let used = 4 * (COUNTERS + roles.length);
    const take = (size: number) => new Uint8Array(this.state.buffer, (used += size) - size, size);
    this.under = take(cards.length);
    this.tops = take(roles.length).fill(NOTHING);
    this.heights = take(roles.length);
    this.hidden = take(roles.length);
    this.faces = Uint8Array.from(cards, faceOf);
    this.sorts = this.faces.map((face) => courses.sorts[face]);
    this.firstHome = piles.foundations[0] ?? NO_PILE;
    this.homes = piles.foundations.length;
    this.stock = piles.stock;
    this.waste = piles.waste;
    this.firstPass = position.pass;
    this.passes = Math.min(MOST_PASSES, ruleset.passes - position.pass);
    this.refills = traits.plainTable!.refills;
    this.caps = traits.plainTable!.caps;
    this.sources = ruleset.sources.filter((pile) => roles[pile] !== 'foundation');
    this.runLink = ruleset.runLink;
    this.row = traits.dealsTo === 'tableau' ? piles.tableau : piles.reserve;
    this.homeSalts = courses.steps.map((steps) =>
      Int32Array.from({ length: steps.length + 1 }, (_, taken) =>
        steps.slice(taken).reduce((salt, sort) => scramble(salt + sort + 1), 0),
      ),
    );
    const suitsMatter = traits.bond.words.some((word, index) => word !== builds.words[index]);
    const looks = suitsMatter ? PLAIN_LOOKS : blurredLooks(ruleset);
    this.cardSalts = Int32Array.from(this.faces, (face) => oddSalt(face));
    this.underSalts = Int32Array.from(this.faces, (face) => oddSalt(100 + looks[face]));
    this.pileSalts = Int32Array.from(roles, (role, pile) =>
      oddSalt(200 + (role === traits.dealsTo ? pile : roles.indexOf(role))),
    );
    this.state[TO_GO] = cards.length;
    let card = 0;
    dealt.forEach((held, pile) => {
      if (roles[pile] === 'tableau') this.hidden[pile] = held.findLastIndex(isFaceDown) + 1;
      for (const end = card + held.length; card < end; card++) this.put(card, card, pile, 1);
    });
    if (this.runLink)
      for (const pile of piles.foundations) this.heights[pile] = position.height(pile);
  }

  /** Equal for positions that are much alike. */
  get key(): number {
    return (this.state[KEY] + this.state[PASS]) | 0;
  }

  get homeKey(): number {
    return this.state[HOME_KEY];
  }

  /** Since the board was set up. */
  get pass(): number {
    return this.state[PASS];
  }

  /** The cards that are not home, or where runs are the goal, that lie on the wrong card. */
  get toGo(): number {
    return this.state[TO_GO];
  }

  get movesMade(): number {
    return this.state[MOVES];
  }

  get drawSize(): number {
    const { draws } = this.ruleset;
    return draws[Math.min(this.firstPass + this.pass, draws.length - 1)];
  }

  /** How much of the stock and the passes it has used. */
  get stage(): number {
    if (this.stock === NO_PILE) return 0;
    return (this.pass + 1) * (this.faces.length + 1) - this.heights[this.stock];
  }

  /** Whether a pile has a card that may be played. */
  showsCard(pile: number): boolean {
    const cap = this.caps[pile];
    return this.heights[pile] > 0 && (cap === NO_PILE || this.heights[cap] === 0);
  }

  isHome(pile: number): boolean {
    return pile >= this.firstHome && pile < this.firstHome + this.homes;
  }

  load(state: Int32Array): void {
    this.state.set(state);
  }

  make(move: Move): void {
    this.state[MOVES]++;
    if (move === STOCK_MOVE) return this.useStock();
    const from = fromOf(move);
    this.transfer(from, toOf(move), cardCountOf(move));
    if (this.heights[from] === 0 && this.refills[from]) this.refill(from, this.refills[from]);
  }

  /** The pile that would refill this one if it were emptied, or NO_PILE. */
  supplierOf(pile: number): number {
    const { heights } = this;
    const sources = this.refills[pile]?.from;
    if (!sources) return NO_PILE;
    for (let index = 0; index < sources.length; index++) {
      let from = sources[index] === 'waste' ? this.waste : this.stock;
      if (sources[index] === 'reserve') {
        const { reserve } = this.ruleset.piles;
        from = reserve[0];
        for (const other of reserve) if (heights[other] > heights[from]) from = other;
      }
      if (heights[from] > 0) return from;
    }
    return NO_PILE;
  }

  private refill(pile: number, { from: sources, cards = 1 }: Refill): void {
    for (let left = cards; left > 0; left--) {
      let from = this.supplierOf(pile);
      if (from === NO_PILE) return;
      if (from === this.stock && sources.includes('waste')) {
        this.useStock();
        from = this.waste;
      }
      this.transfer(from, pile, 1);
    }
  }

  private useStock(): void {
    const { heights, stock, waste, row } = this;
    if (heights[stock] === 0) {
      while (heights[waste] > 0) this.transfer(waste, stock, 1);
      this.state[PASS]++;
      return;
    }
    for (let left = this.drawSize; left > 0 && heights[stock] > 0; left--) {
      if (waste !== NO_PILE) this.transfer(stock, waste, 1);
      else for (const pile of row) if (heights[stock] > 0) this.transfer(stock, pile, 1);
    }
  }

  private transfer(from: number, to: number, count: number): void {
    const { under, tops, heights, hidden, state } = this;
    const top = tops[from];
    let bottom = top;
    for (let lifted = 1; ; lifted++, bottom = under[bottom]) {
      this.pileKeys[from] -= this.saltAt(bottom, heights[from] - lifted);
      if (lifted === count) break;
    }
    tops[from] = under[bottom];
    heights[from] -= count;
    if (this.joinsRun(bottom, from)) state[TO_GO]++;
    if (hidden[from] > 0 && hidden[from] === heights[from]) hidden[from]--;
    state[KEY] -= this.saltOf(bottom, from);
    if (!this.isHome(to)) return this.put(top, bottom, to, count);
    state[TO_GO]--;
    if (this.runLink) {
      heights[to] = count;
      return;
    }
    const salts = this.homeSalts[to - this.firstHome];
    state[KEY] += (salts[heights[to] + 1] - salts[heights[to]]) | 0;
    state[HOME_KEY] += INDEX_SALTS[to];
    heights[to]++;
  }

  private put(top: number, bottom: number, pile: number, count: number): void {
    if (this.joinsRun(bottom, pile)) this.state[TO_GO]--;
    this.under[bottom] = this.tops[pile];
    this.state[KEY] += this.saltOf(bottom, pile);
    this.tops[pile] = top;
    const height = (this.heights[pile] += count);
    for (let card = top, laid = 1; laid <= count; laid++, card = this.under[card]) {
      this.pileKeys[pile] += this.saltAt(card, height - laid);
    }
  }

  /** Whether a card would lie on this pile as it must in a finished run. */
  private joinsRun(card: number, pile: number): boolean {
    const { runLink, faces } = this;
    if (!runLink || pile >= this.ruleset.piles.tableau.length) return false;
    const height = this.heights[pile];
    if (height === 0) return rankOf(faces[card]) === KING;
    return height > this.hidden[pile] && runLink.allows(faces[this.tops[pile]], faces[card]);
  }

  private saltAt(card: number, index: number): number {
    return Math.imul(this.cardSalts[card], INDEX_SALTS[index]);
  }

  /** Of a card that lies on this pile's top one. The order of stock and waste goes without saying. */
  private saltOf(card: number, pile: number): number {
    const below = this.tops[pile];
    const isLoose = below === NOTHING || pile === this.stock || pile === this.waste;
    const salt = isLoose ? this.pileSalts[pile] : this.underSalts[below];
    const product = Math.imul(this.cardSalts[card], salt);
    return product ^ (product >>> 15);
  }
}
