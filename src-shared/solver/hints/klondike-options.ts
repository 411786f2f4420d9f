import { faceOf, NO_CARD } from '../../cards/card';
import { STOCK_MOVE, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { BLANK } from '../evaluation/blank';
import { KINGS } from '../klondike/bits';
import { actionIn, Board, codeIn, HOME, makeMacro, passIn } from '../klondike/board';
import { STOCK_TO_COLUMN, UNLOCK, usesStock, type Macro } from '../klondike/board';
import type { FixedCards } from '../klondike/fixed-cards';
import { passReaching } from '../klondike/reach';
import { playMacro } from '../klondike/real-moves';
import { MacroFinder } from '../klondike/macro-finder';
import { repeats, type Request } from './request';

/** Something to do next that cannot be undone, after whatever undoable macros it needs. */
export interface Option {
  /** None for a draw. */
  macros: Macro[];
  line: Move[];
}

export const DRAW: Option = { macros: [], line: [STOCK_MOVE] };

/** How many boards that differ only by cards sent home or taken back are looked through. */
const MOST_REARRANGEMENTS = 12;

/** `fixed` and `root` are of any guess: the options use only what the player has seen. */
export function optionsOf(request: Request, fixed: FixedCards, root: Board): Option[] {
  const { belief } = request;
  const { passes, draws } = belief.ruleset;
  const plays = playsOf(request, fixed, root);
  if (unseenInStock(belief) === 0) return plays;
  if (passes !== Infinity) return [...plays, DRAW];
  const inHand = plays.filter(({ macros }) => !macros.some(usesStock));
  // With no move in hand, going by a card and coming round for it would repeat a position.
  if (inHand.length === 0) {
    const forced = plays.length > 0 ? plays : buildFromWaste(request, fixed, root);
    return forced.length > 0 ? forced : [DRAW];
  }
  if (root.cursor % draws[0] !== 0) return [...plays, DRAW];
  // Looking first costs nothing, but a move that no stock card could argue against need not wait.
  const plain = inHand.filter((option) => isPlain(fixed, root, option, inHand));
  return plain.length > 0 ? plain : [DRAW];
}

/** A card turned up by a move that leaves another in hand, and takes no other card's place. */
function isPlain(fixed: FixedCards, root: Board, { macros }: Option, inHand: Option[]): boolean {
  const code = codeIn(macros[0]);
  if (macros.length > 1 || actionIn(macros[0]) !== UNLOCK || (1 << code) & KINGS) return false;
  const isAnother = (other: Option) =>
    other.macros.length === 1 && codeIn(other.macros[0]) !== code;
  return (fixed.places[code] & 7) > 1 && !root.isLocked(code ^ 1) && inHand.some(isAnother);
}

function playsOf(request: Request, fixed: FixedCards, root: Board): Option[] {
  const { belief } = request;
  const { klondike } = fixed;
  const finder = new MacroFinder(fixed);
  const start = withoutUnseenStock(belief, fixed, root);
  const found = new Map<Macro, Macro[]>();
  const routes = [{ board: start, macros: [] as Macro[] }];
  const list = new Int32Array(128);
  for (const { board, macros } of routes) {
    finder.lookAt(board);
    for (const macro of list.subarray(0, finder.list(board, list, 0, true))) {
      if (!board.couldUndo(macro) || (actionIn(macro) === HOME && !klondike.takesBack)) {
        const isKnown = !usesStock(macro) || isReachedInTheLight(belief, fixed, board, macro);
        if (isKnown && !found.has(macro)) found.set(macro, [...macros, macro]);
        continue;
      }
      const next = new Board().copy(board);
      next.take(fixed, macro);
      if (
        routes.length < MOST_REARRANGEMENTS &&
        !routes.some((route) => route.board.equals(next))
      ) {
        routes.push({ board: next, macros: [...macros, macro] });
      }
    }
  }
  return [...found.values()].flatMap((macros) => asOption(request, fixed, macros));
}

/** The waste's top card to a column, whether or not anything wants it there yet. */
function buildFromWaste(request: Request, fixed: FixedCards, root: Board): Option[] {
  const card = request.belief.top(request.belief.ruleset.piles.waste);
  if (card === NO_CARD) return [];
  const macro = makeMacro(STOCK_TO_COLUMN, fixed.klondike.codeOf(card), root.pass);
  return new MacroFinder(fixed).allows(root, macro) ? asOption(request, fixed, [macro]) : [];
}

function asOption(request: Request, { klondike }: FixedCards, macros: Macro[]): Option[] {
  const { belief } = request;
  const mark = belief.mark();
  const line = macros.flatMap((macro) => playMacro(klondike, belief, macro));
  belief.rewind(mark);
  return repeats(request, line) ? [] : [{ macros, line }];
}

const unseenInStock = (belief: Position): number =>
  belief.cards(belief.ruleset.piles.stock).filter((card) => faceOf(card) === BLANK).length;

/** The unseen cards are the stock's last. They keep their places, but no macro can play them. */
function withoutUnseenStock(belief: Position, fixed: FixedCards, root: Board): Board {
  const board = new Board().copy(root);
  const count = 32 - Math.clz32(root.stock);
  for (const code of fixed.stock.subarray(count - unseenInStock(belief), count)) {
    if (code < 32) board.stock0 ^= 1 << code;
    else board.stock1 ^= 1 << code;
  }
  return board;
}

/** Whether the draws on the way to a card show nothing new. */
function isReachedInTheLight(
  belief: Position,
  fixed: FixedCards,
  board: Board,
  macro: Macro,
): boolean {
  if (unseenInStock(belief) === 0) return true;
  const before = board.cardsBefore(fixed.places[codeIn(macro)]);
  return (
    passIn(macro) === board.pass &&
    passReaching(fixed.klondike, board, before, board.pass) === board.pass
  );
}
