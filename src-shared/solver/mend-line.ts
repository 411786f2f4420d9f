import { idOf, NO_CARD } from '../cards/card';
import { fingerprint } from '../rules/fingerprint';
import { isWon } from '../rules/goal';
import { checkMove, legalMoves } from '../rules/legal-moves';
import { makeMove } from '../rules/make-move';
import { cardCountOf, fromOf, kindOf, PAIR, STOCK_MOVE, toOf, TRANSFER } from '../rules/move';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';

/** A move told by its cards rather than its piles, so that it holds after others have shifted. */
interface Intent {
  move: Move;
  card: number;
  /** The card that it is laid on or paired with, or NO_CARD for an empty place. */
  partner: number;
}

/**
 * Adapts `line`, which wins from `before`, to a position that strayed from there by auto-moves or
 * by moves in another order. It is far quicker than a search. What it returns is legal and wins.
 */
export function mendLine(
  before: Position,
  line: readonly Move[],
  position: Position,
): Move[] | undefined {
  const intents = intentsOf(before.clone(), line);
  return follow(position.clone(), [], intents) ?? afterStepBack(before, position, intents);
}

function afterStepBack(before: Position, position: Position, intents: Intent[]) {
  const start = fingerprint(before);
  const back = legalMoves(position).find((move) => {
    const mark = position.mark();
    makeMove(position, move);
    const returns = fingerprint(position) === start;
    position.rewind(mark);
    return returns;
  });
  return back === undefined ? undefined : follow(position.clone(), [back], intents);
}

const idOrNone = (card: number) => (card === NO_CARD ? NO_CARD : idOf(card));

function intentOf(position: Position, move: Move): Intent {
  if (kindOf(move) !== TRANSFER && kindOf(move) !== PAIR) {
    return { move, card: NO_CARD, partner: NO_CARD };
  }
  const card = idOf(position.fromTop(fromOf(move), cardCountOf(move)));
  return { move, card, partner: idOrNone(position.top(toOf(move))) };
}

function intentsOf(position: Position, line: readonly Move[]): Intent[] {
  // A waste is drawn to as its cards are wanted, since one card fewer changes every count.
  const { drawsToWaste } = position.ruleset.traits;
  return line.flatMap((move) => {
    const intent = intentOf(position, move);
    makeMove(position, move);
    return drawsToWaste && move === STOCK_MOVE ? [] : [intent];
  });
}

/** Passes over whatever cannot be done: most often it has been done already. */
function follow(position: Position, first: Move[], intents: Intent[]): Move[] | undefined {
  const line = [...first];
  for (const move of first) makeMove(position, move);
  for (const intent of intents) line.push(...carryOut(position, intent));
  return isWon(position) ? line : undefined;
}

/** Makes the move, after any draws that it needs, or leaves the position as it was. */
function carryOut(position: Position, intent: Intent): Move[] {
  const { traits, piles } = position.ruleset;
  const isInTalon = (pile: number) =>
    position
      .cards(pile)
      .some((card) => idOf(card) === intent.card || idOf(card) === intent.partner);
  const mayDraw = traits.drawsToWaste && [piles.stock, piles.waste].some(isInTalon);
  const mostDraws = mayDraw ? 2 * position.countIn([piles.stock, piles.waste]) + 2 : 0;
  const mark = position.mark();
  for (const draws: Move[] = []; ; draws.push(STOCK_MOVE)) {
    const move = matchingMove(position, intent);
    if (move !== undefined) {
      makeMove(position, move);
      return [...draws, move];
    }
    if (draws.length === mostDraws || checkMove(position, STOCK_MOVE)) break;
    makeMove(position, STOCK_MOVE);
  }
  position.rewind(mark);
  return [];
}

function matchingMove(position: Position, intent: Intent): Move | undefined {
  const { roles } = position.ruleset.piles;
  const target = toOf(intent.move);
  const matches = legalMoves(position).filter((move) => {
    if (kindOf(move) !== kindOf(intent.move)) return false;
    if (intent.card === NO_CARD) return move === intent.move;
    const { card, partner } = intentOf(position, move);
    if (kindOf(move) === PAIR && card === intent.partner) return partner === intent.card;
    if (card !== intent.card || roles[toOf(move)] !== roles[target]) return false;
    if (kindOf(move) === PAIR || roles[target] !== 'foundation') return partner === intent.partner;
    // A card that went home early stays where it is.
    return roles[fromOf(move)] !== 'foundation' || fromOf(move) === fromOf(intent.move);
  });
  return matches.find((move) => toOf(move) === target) ?? matches.at(0);
}
