import { idOf, NO_CARD, type Card } from '../../cards/card';
import { checkMove } from '../../rules/legal-moves';
import { makeMove } from '../../rules/make-move';
import { checkStock } from '../../rules/mechanisms/stock';
import { cardCountOf, fromOf, kindOf, PAIR, STOCK_MOVE, toOf, TRANSFER } from '../../rules/move';
import { transferMove, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';

/** A move as a player means it, "this card onto that one", which survives changes before it. */
export interface Intent {
  move: Move;
  card: Card;
  onto: Card;
  /** It plays a card from the stock, with whatever draws that takes. */
  draws: boolean;
}

const idAt = (card: Card) => (card === NO_CARD ? NO_CARD : idOf(card));

export function intentsOf(start: Position, line: readonly Move[]): Intent[] {
  const position = start.clone();
  const { traits, piles } = position.ruleset;
  const drawsAreImplied = traits.drawsCanWait;
  const isDrawn = (pile: number) => pile === piles.waste || pile === piles.stock;
  const intents: Intent[] = [];
  for (const move of line) {
    if (kindOf(move) === TRANSFER || kindOf(move) === PAIR) {
      intents.push({
        move,
        card: idAt(position.fromTop(fromOf(move), cardCountOf(move))),
        onto: idAt(position.top(toOf(move))),
        draws: drawsAreImplied && (isDrawn(fromOf(move)) || isDrawn(toOf(move))),
      });
    } else if (move !== STOCK_MOVE || !drawsAreImplied) {
      intents.push({ move, card: NO_CARD, onto: NO_CARD, draws: false });
    }
    makeMove(position, move);
  }
  return intents;
}

/** Makes the moves that an intent now takes, and appends them. If it can't, nothing changes. */
export function carryOut(position: Position, intent: Intent, line: Move[]): boolean {
  const mark = position.mark();
  const length = line.length;
  const mostDraws = intent.draws ? 2 * position.ruleset.pack.length : 0;
  for (let draws = 0; ; draws++) {
    const move = moveFor(position, intent);
    if (move === undefined && (draws === mostDraws || checkStock(position))) break;
    makeMove(position, move ?? STOCK_MOVE);
    line.push(move ?? STOCK_MOVE);
    if (move !== undefined) return true;
  }
  position.rewind(mark);
  line.length = length;
  return false;
}

function moveFor(position: Position, intent: Intent): Move | undefined {
  const { move, card, onto } = intent;
  if (kindOf(move) !== TRANSFER) {
    const isSamePair =
      idAt(position.top(fromOf(move))) === card && idAt(position.top(toOf(move))) === onto;
    return (kindOf(move) !== PAIR || isSamePair) && !checkMove(position, move) ? move : undefined;
  }
  if (intent.draws) {
    const isShown = idAt(position.top(fromOf(move))) === card;
    return isShown ? transferFor(position, intent, fromOf(move), 1) : undefined;
  }
  const pileCount = position.ruleset.piles.roles.length;
  for (let turn = 0; turn < pileCount; turn++) {
    const from = (fromOf(move) + turn) % pileCount;
    for (let count = 1; count <= position.height(from); count++) {
      if (idOf(position.fromTop(from, count)) !== card) continue;
      return transferFor(position, intent, from, count);
    }
  }
  return undefined;
}

function transferFor(position: Position, { move, onto }: Intent, from: number, count: number) {
  const { roles } = position.ruleset.piles;
  const role = roles[toOf(move)];
  for (let turn = 0; turn < roles.length; turn++) {
    const to = (toOf(move) + turn) % roles.length;
    if (roles[to] !== role || (role === 'tableau' && idAt(position.top(to)) !== onto)) continue;
    const candidate = transferMove(from, to, count);
    if (!checkMove(position, candidate)) return candidate;
  }
  return undefined;
}
