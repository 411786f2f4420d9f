import { idOf, isFaceDown, NO_CARD, suitOf } from '../cards/card';
import { cardName } from '../cards/words';
import { message, type Message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import { checkMove, isGated, legalMoves } from '../rules/legal-moves';
import { onlyShiftsPile } from '../rules/mechanisms/building';
import { hasFreeBottom } from '../rules/mechanisms/free-ends';
import { checkGroup, longestGroup } from '../rules/mechanisms/groups';
import {
  cardCountOf,
  fromOf,
  kindOf,
  STOCK_MOVE,
  toOf,
  TRANSFER,
  transferMove,
  type Move,
} from '../rules/move';
import { pickedIn } from '../rules/move-kinds';
import type { Check } from '../rules/objection';
import type { Position } from '../rules/position';
import { allowMove } from '../rules/read-move';
import { refusal } from '../rules/refusals';
import { checkSource, faceUpLength } from '../rules/transfer';
import { gesturesOf, type Gestures } from './gestures';

/** The move that one click on a card stands for, or why there is none. */
export function tapMove(position: Position, cardId: number): Result<Move> {
  const { rules, piles } = position.ruleset;
  const gestures = gesturesOf(rules);
  const from = piles.names.findIndex((_, pile) => depthOf(position, pile, cardId) > 0);
  if (from < 0) return fail(message('tap-no-card'));
  const count = gestures.lifts === 'pile' ? position.height(from) : depthOf(position, from, cardId);
  const choices = legalMoves(position)
    .filter((move) => kindOf(move) === TRANSFER && fromOf(move) === from)
    .filter((move) => cardCountOf(move) === count || isFinishedRun(position, move, count))
    .map((move) => ({ move, merit: meritOf(position, gestures, move) }))
    .filter(({ merit }) => merit > 0)
    .sort((first, second) => second.merit - first.merit);
  if (choices.length > 0 && !gestures.choosesPlace) return succeed(choices[0].move);
  const inSet = legalMoves(position).find((move) =>
    pickedIn(position, move)?.cards.some((card) => idOf(card) === cardId),
  );
  if (inSet !== undefined) return succeed(inSet);
  if (count === position.height(from) && hasFreeBottom(position, from)) {
    return fail(message('tap-nowhere', { card: cardName(position.cardAt(from, 0)) }));
  }
  if (from === piles.stock) return allowMove(position, STOCK_MOVE);
  return fail(whyItStays(position, gestures, from, count));
}

/** 1 for the top card, and 0 for a card that is not in the pile. */
function depthOf(position: Position, pile: number, cardId: number): number {
  const index = position.cards(pile).findIndex((card) => idOf(card) === cardId);
  return index < 0 ? 0 : position.height(pile) - index;
}

/** A click anywhere on a finished run sends all of it home. */
const isFinishedRun = ({ ruleset }: Position, move: Move, count: number) =>
  cardCountOf(move) > count && ruleset.piles.roles[toOf(move)] === 'foundation';

const HOME = 5;
const OWN_SUIT = 4;
const BUILT = 3;
const SPACE = 2;
const CELL = 1;

/** 0 for a move that nobody means by a click. The fraction breaks ties. */
function meritOf(position: Position, gestures: Gestures, move: Move): number {
  const { piles } = position.ruleset;
  const [from, to, count] = [fromOf(move), toOf(move), cardCountOf(move)];
  const [source, target] = [piles.roles[from], piles.roles[to]];
  const top = position.top(to);
  // Each click goes on to the next pile to the right, so that repeated clicks visit them all.
  const pileCount = piles.names.length;
  const onward = 1 - ((to - from + pileCount) % pileCount) / pileCount;
  if (target === 'foundation') return source === 'foundation' ? 0 : HOME + onward;
  if (source === 'foundation' && top === NO_CARD) return 0;
  if (target === 'cell') return source === 'cell' || source === 'foundation' ? 0 : CELL + onward;
  if (target === 'reserve') return CELL + onward;
  if (gestures.lifts !== 'group') return BUILT + onward;
  if (top === NO_CARD) return onlyShiftsPile(position, from, to, count) ? 0 : SPACE + onward;
  const keepsSuit = suitOf(top) === suitOf(position.fromTop(from, count));
  const suitMatters = position.ruleset.groups === 'suit-run';
  if (!suitMatters) return BUILT + onward;
  return keepsSuit ? OWN_SUIT + longestGroup(position, to) / 16 + onward / 32 : BUILT + onward;
}

function whyItStays(position: Position, gestures: Gestures, from: number, count: number): Message {
  const { rules, piles, groups } = position.ruleset;
  const card = position.fromTop(from, count);
  const home = transferMove(from, piles.foundations[0] ?? 0, count);
  const objection =
    checkPickUp(position, gestures, from, count) ??
    (gestures.aimsHome || isGated(position) ? checkMove(position, home) : undefined);
  if (objection) return refusal(position, home, objection);
  if (gestures.idle) return refusal(position, home, gestures.idle);
  // Where cards go only to the foundations and in either direction, the rule is the reason.
  const [set] = rules.foundations ?? [];
  if (set?.ranks === 'either' && !rules.tableau?.build) {
    const misfit = piles.foundations.length === 1 && checkMove(position, home);
    if (misfit) return refusal(position, home, misfit);
    return message('tap-no-neighbour', { suits: set.suits });
  }
  if (groups === 'by-space') {
    const move = piles.tableau
      .filter((to) => position.height(to) > 0)
      .map((to) => transferMove(from, to, count))
      .find((each) => checkMove(position, each) === 'too-few-spaces');
    if (move !== undefined) return refusal(position, move, 'too-few-spaces');
  }
  const named = gestures.lifts === 'pile' ? position.top(from) : card;
  return message('tap-nowhere', { card: cardName(named) });
}

function checkPickUp(position: Position, gestures: Gestures, from: number, count: number): Check {
  if (isFaceDown(position.fromTop(from, count))) return 'face-down';
  const objection = checkSource(position, from);
  if (objection || gestures.lifts !== 'group') return objection;
  if (count > faceUpLength(position, from)) return 'covered';
  const grouping = checkGroup(position, from, count);
  return grouping === 'one-at-a-time' ? 'covered' : grouping;
}
