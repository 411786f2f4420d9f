import type { Budget } from '../budget';
import { actionIn, Board, codeIn, makeMacro, passIn } from './board';
import { SHIFT, STOCK_TO_COLUMN, STOCK_TO_HOME, UNLOCK, usesStock, type Macro } from './board';
import type { FixedCards } from './fixed-cards';
import { drawsToReach, NEVER, passReaching } from './reach';
import { MacroFinder } from './macro-finder';

const MOST_ROUNDS = 6;
const NODES_PER_EDIT = 20;

/** Drops the detours from a winning line, and reorders it to need fewer draws. */
export function shortenMacros(fixed: FixedCards, start: Board, line: Macro[], budget: Budget) {
  const editor = new LineEditor(fixed, start, line);
  const goOn = () => {
    budget.nodes += NODES_PER_EDIT;
    return !budget.isSpent();
  };
  for (let round = 0, before = Infinity; round < MOST_ROUNDS && editor.cost < before; round++) {
    before = editor.cost;
    for (let index = editor.macros.length - 1; index >= 0 && goOn(); index--)
      dropDetour(editor, index);
    for (let index = 0; index < editor.macros.length && goOn(); index++) reschedule(editor, index);
  }
  return editor.macros;
}

/** Tries the line without this macro, or without the card's stay between it and its next macro. */
function dropDetour(editor: LineEditor, index: number): void {
  const { macros } = editor;
  const macro = macros[index];
  const next = macros.findIndex((other, at) => at > index && codeIn(other) === codeIn(macro));
  if (actionIn(macro) === SHIFT && editor.replace(index, index + 1, [])) return;
  if (next < 0) return;
  const between = macros.slice(index + 1, next);
  const attempt = (part: Macro[]) => editor.replace(index, next + 1, part);
  if (actionIn(macro) === STOCK_TO_COLUMN) {
    const direct = makeMacro(STOCK_TO_HOME, codeIn(macro), passIn(macro));
    if (!attempt([direct, ...between])) attempt([...between, direct]);
  } else if (actionIn(macro) === STOCK_TO_HOME) {
    const direct = makeMacro(STOCK_TO_COLUMN, codeIn(macro), passIn(macro));
    if (!attempt([direct, ...between])) attempt([...between, direct]);
  } else if (actionIn(macro) === UNLOCK) attempt([...between, macros[next]]);
  else attempt(between);
}

/** Column macros go as early as they can, which frees the stock's macros to go in the best order. */
function reschedule(editor: LineEditor, index: number): void {
  const macro = editor.macros[index];
  const earlier = (to: number) =>
    editor.replace(to, index + 1, [macro, ...editor.macros.slice(to, index)], !usesStock(macro));
  for (let to = 0; to < index; to++) {
    if (usesStock(editor.macros[to]) && editor.allows(to, macro) && earlier(to)) return;
  }
  if (!usesStock(macro)) return;
  for (let to = index + 1; to < editor.macros.length; to++) {
    if (!usesStock(editor.macros[to])) continue;
    if (editor.replace(index, to + 1, [...editor.macros.slice(index + 1, to + 1), macro])) return;
  }
}

/** A winning line, which takes only edits that leave it winning in fewer real moves. */
class LineEditor {
  macros: Macro[];
  /** The board before each macro, and the real moves made by then. */
  private readonly boards: Board[];
  private readonly costs = [0];
  private readonly fixed: FixedCards;
  private readonly finder: MacroFinder;
  private readonly trial = new Board();

  constructor(fixed: FixedCards, start: Board, macros: Macro[]) {
    this.fixed = fixed;
    this.finder = new MacroFinder(fixed);
    this.macros = macros;
    this.boards = [start];
    this.replayFrom(0);
  }

  get cost(): number {
    return this.costs[this.macros.length];
  }

  allows(index: number, macro: Macro): boolean {
    return this.finder.allows(this.boards[index], macro);
  }

  replace(from: number, to: number, part: Macro[], takesEqual = false): boolean {
    const board = this.trial.copy(this.boards[from]);
    let cost = this.costs[from];
    for (const macro of part) if ((cost += this.take(board, macro)) === Infinity) return false;
    let index = to;
    for (; !board.equals(this.boards[index]) && !board.isWon; index++) {
      if (index === this.macros.length) return false;
      if ((cost += this.take(board, this.macros[index])) === Infinity) return false;
    }
    cost += this.cost - this.costs[index];
    if (cost > this.cost || (cost === this.cost && !takesEqual)) return false;
    this.macros = [...this.macros.slice(0, from), ...part, ...this.macros.slice(to)];
    this.replayFrom(from);
    return true;
  }

  private replayFrom(first: number): void {
    const { macros, boards, costs } = this;
    for (let index = first; index < macros.length; index++) {
      const board = (boards[index + 1] ??= new Board()).copy(boards[index]);
      costs[index + 1] = costs[index] + this.take(board, macros[index]);
      macros[index] = makeMacro(actionIn(macros[index]), codeIn(macros[index]), board.pass);
    }
  }

  /** Takes a macro and gives its cost in real moves, or Infinity if it is not legal. */
  private take(board: Board, macro: Macro): number {
    const { fixed } = this;
    if (!this.finder.allows(board, macro)) return Infinity;
    if (!usesStock(macro)) {
      board.take(fixed, macro);
      return 1;
    }
    const { klondike } = fixed;
    const { draws, passes } = klondike.ruleset;
    const before = board.cardsBefore(fixed.places[codeIn(macro)]);
    const earliest = draws.length > 1 ? Math.max(board.pass, passIn(macro)) : board.pass;
    const pass = passReaching(klondike, board, before, earliest);
    if (pass === NEVER) return Infinity;
    const cost = 1 + drawsToReach(klondike, board, before, pass - board.pass);
    board.take(fixed, makeMacro(actionIn(macro), codeIn(macro), passes === Infinity ? 0 : pass));
    return cost;
  }
}
