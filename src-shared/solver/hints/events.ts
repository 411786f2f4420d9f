import { isFaceDown, NO_CARD, suitOf } from '../../cards/card';
import { cardsToGo } from '../../rules/goal';
import { legalMoves } from '../../rules/legal-moves';
import { makeMove } from '../../rules/make-move';
import { checkSource } from '../../rules/transfer';
import { cardCountOf, fromOf, kindOf, PAIR, STOCK, toOf, type Move } from '../../rules/move';
import { pickedIn } from '../../rules/move-kinds';
import type { Position } from '../../rules/position';
import { isSafe } from '../../rules/safety';
import type { PlanEvent } from '../../rules/solving/plan-event';
import { shuffles } from '../../rules/traits';
import { BLANK } from '../evaluation/blank';
import { countUnseen } from './belief';

/** Further off than this, a gain is no reason that a player could see. */
const MOST_MOVES_AHEAD = 10;

export function eventsOf(belief: Position, line: readonly Move[]): PlanEvent[] {
  const position = belief.clone();
  const events: PlanEvent[] = [];
  let ahead = 0;
  for (const move of line) {
    const event = eventOf(position, move);
    events.push(event);
    if (kindOf(move) !== STOCK) ahead++;
    const isChain = events.every(({ target }) => target === 'foundation');
    if (event.turnsUp > 0 || event.shuffles || (ahead > MOST_MOVES_AHEAD && !isChain)) break;
  }
  return events;
}

/** What each move of a card from pile to pile would do, were it made now. */
export const eventsOnOffer = (belief: Position): PlanEvent[] =>
  legalMoves(belief, true)
    .filter((move) => kindOf(move) < STOCK)
    .map((move) => eventOf(belief.clone(), move));

/** Makes the move. */
function eventOf(position: Position, move: Move): PlanEvent {
  const { piles, sources, groups, traits } = position.ruleset;
  const before = position.clone();
  const isShuffle = shuffles(position, move);
  makeMove(position, move);
  const wasFree = (pile: number) =>
    !checkSource(before, pile) && before.height(pile) === position.height(pile);
  const tops = sources.filter((pile) => piles.roles[pile] !== 'foundation');
  // A card that refills a pile lay under none of its own.
  const isRefilled = (pile: number) =>
    piles.roles[pile] === 'tableau' && position.height(pile) >= before.height(pile);
  const turnedIn = tops.find((pile) => position.top(pile) === BLANK && !isRefilled(pile));
  const event: PlanEvent = {
    move,
    card: NO_CARD,
    top: NO_CARD,
    count: cardCountOf(move),
    cards: [],
    frees: [],
    turnsUp: isShuffle ? 0 : countUnseen(before) - countUnseen(position),
    turnedIn:
      traits.isShaped || turnedIn === undefined
        ? undefined
        : { role: piles.roles[turnedIn], pile: turnedIn },
    empties: false,
    isSafe: false,
    joinsSuit: false,
    shuffles: isShuffle,
    nears: cardsToGo(position) < cardsToGo(before),
    wins: !isShuffle && cardsToGo(position) === 0,
  };
  const freedIn = (changed: number[]) =>
    changed
      .filter((pile) => !wasFree(pile) && !checkSource(position, pile))
      .map((pile) => position.top(pile))
      .filter((top) => top !== BLANK && !isFaceDown(top));
  const cards = pickedIn(before, move)?.cards;
  if (cards) {
    const [card] = cards;
    return {
      ...event,
      card,
      top: card,
      count: 1,
      cards,
      target: 'foundation',
      frees: freedIn(tops),
    };
  }
  if (kindOf(move) >= STOCK) return event;

  const [from, to] = [fromOf(move), toOf(move)];
  const isPair = kindOf(move) === PAIR;
  const card = before.fromTop(from, event.count);
  const onto = isPair || before.height(to) === 0 ? undefined : before.top(to);
  const [source, target] = [piles.roles[from], isPair ? 'foundation' : piles.roles[to]] as const;
  const drawnFrom = (isPair ? [from, to] : [from]).find(
    (pile) => pile === piles.waste || pile === piles.stock,
  );
  const isBuild = target === 'tableau' && onto !== undefined;
  return {
    ...event,
    card,
    top: before.top(from),
    cards: isPair ? [card, before.top(to)] : [card],
    drawnCard: drawnFrom === undefined ? undefined : before.top(drawnFrom),
    onto,
    source,
    target,
    frees: freedIn(tops.filter((pile) => isPair || pile !== to)),
    empties:
      source === 'tableau' &&
      position.height(from) === 0 &&
      (onto !== undefined || target !== 'tableau') &&
      traits.fillsSpaces,
    isSafe: isSafe(before, move),
    joinsSuit: isBuild && groups === 'suit-run' && suitOf(onto) === suitOf(card),
  };
}
