import { scramble } from '../../cards/shuffle';
import { actionIn, Board, codeIn, passIn, TAKE_BACK, usesStock, type Macro } from './board';
import { isDeadlocked } from './deadlock';
import type { FixedCards } from './fixed-cards';
import { MovePolicy } from './policy';
import { NO_MACRO, MacroFinder } from './macro-finder';
import { Visited } from './visited';

export type Outcome = 'won' | 'exhausted' | 'paused';

const MACRO_BITS = 12;
const MACRO_MASK = (1 << MACRO_BITS) - 1;
const MOST_MACROS_AT_ONCE = 128;
/** A search that runs longer is most likely proving a loss, where a good order saves nothing. */
const HOPEFUL_NODES = 4000;

/** Column macros first, then the stock's from its start, and macros backwards last. */
function roughLogit(fixed: FixedCards, macro: Macro): number {
  if (usesStock(macro)) return -1 - passIn(macro) * 32 - fixed.places[codeIn(macro)];
  return actionIn(macro) < TAKE_BACK ? 1 - actionIn(macro) : -1000;
}

/** A depth-first search of one deal, which can be run a little at a time. */
export class Search {
  /** Boards looked at since the start. */
  nodes = 0;
  private readonly fixed: FixedCards;
  private readonly finder: MacroFinder;
  private readonly policy: MovePolicy;
  private readonly visited: Visited;
  /** By level: the board, the macro last taken from it, and where its untried macros begin. */
  private readonly boards = [new Board()];
  private readonly taken: Macro[] = [];
  private readonly firsts: number[] = [];
  private macros = new Int32Array(1024);
  private end = 0;
  private level = -1;
  private isThorough = false;
  private noise = 0;
  private random = 0;

  constructor(fixed: FixedCards) {
    this.fixed = fixed;
    this.finder = new MacroFinder(fixed);
    this.policy = new MovePolicy(fixed, this.finder);
    this.visited = new Visited(fixed.klondike);
  }

  get isOutOfMemory(): boolean {
    return this.visited.isFull;
  }

  get depth(): number {
    return this.level + 1;
  }

  /** The macros of the win, once there is one. */
  get line(): Macro[] {
    return this.taken.slice(0, this.level + 1);
  }

  /** Unless `isThorough`, the search may miss a win. `noise` blurs its order of macros. */
  start(board: Board, isThorough: boolean, noise = 0, seed = 0): void {
    this.isThorough = isThorough;
    this.noise = noise;
    this.random = scramble(seed) >>> 2;
    this.visited.clear();
    this.nodes = this.end = 0;
    this.level = -1;
    this.enter(this.boards[0].copy(board));
  }

  /** With `stopsEarly`, the line ends as soon as the rest is a formality. */
  advance(budget: number, stopsEarly = false): Outcome {
    const stockIsFree = this.fixed.klondike.stockIsReserve;
    const { boards, firsts, taken, fixed } = this;
    const limit = this.nodes + budget;
    while (this.level >= 0) {
      const { level } = this;
      if (this.end === firsts[level]) {
        this.level--;
        continue;
      }
      if (this.nodes >= limit) return 'paused';
      const macro = (taken[level] = this.macros[--this.end] & MACRO_MASK);
      if (level + 1 === boards.length) boards.push(new Board());
      const board = boards[level + 1].copy(boards[level]);
      board.take(fixed, macro);
      if (board.isWon) return 'won';
      if (stopsEarly && board.isAsGoodAsWon(stockIsFree)) return 'won';
      this.enter(board);
    }
    return 'exhausted';
  }

  private enter(board: Board): void {
    const { finder, fixed } = this;
    this.nodes++;
    if (this.end + MOST_MACROS_AT_ONCE > this.macros.length) this.makeRoom();
    finder.lookAt(board);
    const safe = finder.safeMacro(board);
    const first = this.end;
    if (safe !== NO_MACRO) this.macros[this.end++] = safe;
    else {
      if (!this.visited.add(board) || isDeadlocked(fixed, board)) return;
      this.end = finder.list(board, this.macros, first, this.isThorough);
      if (this.end > first + 1) this.sort(board, first);
    }
    this.firsts[++this.level] = first;
  }

  /** The most promising macro goes last, where it is taken first. */
  private sort(board: Board, first: number): void {
    const { macros, policy, noise } = this;
    const isHopeful = this.nodes < HOPEFUL_NODES;
    if (isHopeful) policy.lookAt(board);
    for (let index = first; index < this.end; index++) {
      this.random = (Math.imul(this.random, 1664525) + 1013904223) & 0x3fffffff;
      const macro = macros[index];
      const logit = isHopeful ? policy.logit(board, macro) : roughLogit(this.fixed, macro);
      const blur = ((this.random >> 20) * noise) >> 10;
      const entry = ((logit + blur) << MACRO_BITS) | macro;
      let place = index;
      for (; place > first && macros[place - 1] > entry; place--) macros[place] = macros[place - 1];
      macros[place] = entry;
    }
  }

  private makeRoom(): void {
    const longer = new Int32Array(this.macros.length * 2);
    longer.set(this.macros);
    this.macros = longer;
  }
}
