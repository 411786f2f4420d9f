import { rankOf, suitOf, type Card } from '../../cards/card';
import { cardName, pileName, suitName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { makeMove } from '../../rules/make-move';
import { fromOf, kindOf, PAIR, REDEAL, STOCK, toOf, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { PlanEvent } from '../../rules/solving/plan-event';
import { blindRunOf, drawOf } from './draws';
import { eventsOf, eventsOnOffer } from './events';

const named = (card: Card) => ({ card: cardName(card) });
const isFinishedRun = ({ target, count }: PlanEvent) => target === 'foundation' && count > 1;

/** Why a plan begins as it does. It says only what the plan itself goes on to do. */
export function reasonFor(belief: Position, line: readonly Move[]): Message {
  const { traits } = belief.ruleset;
  const events = eventsOf(belief, line);
  const [first] = events;
  if (first.wins) return message('hint-wins');
  if (first.shuffles) return message('hint-shuffles');
  if (kindOf(first.move) === REDEAL) return redealReason(events);
  if (kindOf(first.move) === STOCK) return stockReason(belief, events);
  // Where the stock's top card is in play, pairing it shows the next by the way.
  const isNews =
    first.turnsUp > 0 && !traits.playsStockTop && !traits.drawsByItself && !traits.weighsChances;
  if (isNews && !isFinishedRun(first)) return newsOf(first, false);
  return (
    traits.reasonsForMove.map((reason) => reason(events, belief)).find(Boolean) ??
    gainOf(first, false) ??
    helpsAnotherCard(events) ??
    laterGain(events) ??
    opensWay(belief, first) ??
    plainReason(belief, events)
  );
}

function redealReason(events: PlanEvent[]): Message {
  const home = events.find((event) => event.target === 'foundation');
  return home ? message('hint-redeals-to-free', named(home.card)) : message('hint-redeals');
}

function stockReason(belief: Position, events: PlanEvent[]): Message {
  const { traits, piles } = belief.ruleset;
  const run = blindRunOf(belief, events);
  if (run) return message(run === 'look' ? 'hint-looks-first' : 'hint-seeks');
  const own = traits.reasonsForStock.map((reason) => reason(belief)).find(Boolean);
  if (own) return own;
  const isEmpty = belief.height(piles.stock) === 0;
  if (!traits.drawsToWaste) return message(isEmpty ? 'hint-gathers' : 'hint-deals');
  const draws = events.findIndex((event) => kindOf(event.move) !== STOCK);
  const play = draws < 0 ? undefined : events[draws];
  if (play?.drawnCard === undefined) {
    if (isEmpty) return message('hint-starts-pass');
    return message(events[0].turnsUp === 0 ? 'hint-draws-on' : 'hint-draws-new');
  }
  const goesRound = draws > Math.ceil(belief.height(piles.stock) / drawOf(belief));
  return message(goesRound ? 'hint-goes-round-to' : 'hint-draws-to', {
    ...named(play.drawnCard),
    use: useOf(play),
    other: cardName(play.onto ?? play.drawnCard),
  });
}

function useOf({ move, target, onto }: PlanEvent) {
  if (kindOf(move) === PAIR) return 'pair';
  if (target === 'foundation') return 'home';
  if (target !== 'tableau') return 'unsaid';
  return onto === undefined ? 'space' : 'build';
}

/** The table numbers no pile, so a place is told by the card that lies on it. */
function newsOf({ move, card, turnsUp, turnedIn }: PlanEvent, later: boolean): Message {
  if (turnsUp === 1 && turnedIn?.role === 'tableau' && turnedIn.pile === fromOf(move)) {
    return message('hint-turns-up-under', { later, ...named(card) });
  }
  return turnsUp === 1 && turnedIn && turnedIn.role !== 'tableau'
    ? message('hint-turns-up-in-pile', { later, pile: pileName(turnedIn.role) })
    : message('hint-turns-up', { later, count: turnsUp });
}

/** What a move achieves by itself. It is said of the hint's own move, or of a `later` one. */
function gainOf(event: PlanEvent, later: boolean): Message | undefined {
  const { move, card } = event;
  if (kindOf(move) >= STOCK) return undefined;
  if (isFinishedRun(event)) return message('hint-clears-run', { later });
  if (event.turnsUp > 0) return newsOf(event, later);
  if (event.isSafe) {
    return !later && rankOf(card) === 0 && event.onto === undefined
      ? message('hint-starts-foundation', named(card))
      : message('hint-sends-home', { later, ...named(card) });
  }
  return event.empties ? message('hint-empties', { later }) : undefined;
}

/** The first later move of the plan that this one clears the way for. */
function helpsAnotherCard([first, ...later]: PlanEvent[]): Message | undefined {
  for (const { move, card, onto, target, turnsUp } of later) {
    // Of the card itself, or its twin, this would read as a riddle.
    if (kindOf(move) >= STOCK || card === first.card) continue;
    if (first.frees.includes(card) && fromOf(move) === fromOf(first.move)) {
      return message(target === 'foundation' ? 'hint-frees-for-home' : 'hint-frees', named(card));
    }
    if (onto !== undefined && target === 'tableau') {
      const ontoMoved = onto === first.top && toOf(move) === toOf(first.move);
      const ontoFreed = first.frees.includes(onto) && toOf(move) === fromOf(first.move);
      const id = turnsUp > 0 ? 'hint-makes-place-to-turn-up' : 'hint-makes-place';
      if (ontoMoved || ontoFreed) return message(id, named(card));
    }
    if (target === 'foundation' && first.target === 'foundation' && onto === first.card) {
      return message('hint-lets-follow-home', named(card));
    }
    // Once its pile has changed again, later moves owe nothing plain to this one.
    if ([fromOf(move), toOf(move)].includes(fromOf(first.move))) break;
  }
  return undefined;
}

/** A plan may stop short of what its move is for. That is then among the moves that it allows. */
function opensWay(belief: Position, first: PlanEvent): Message | undefined {
  if (first.target === undefined || first.turnsUp > 0 || first.joinsSuit) return undefined;
  const after = belief.clone();
  makeMove(after, first.move);
  const couldMove = new Set(eventsOnOffer(belief).map(({ card }) => card));
  return eventsOnOffer(after)
    .filter(({ card, source }) => source !== 'foundation' && !couldMove.has(card))
    .filter(({ turnsUp, nears, empties }) => turnsUp > 0 || nears || empties)
    .sort((one, other) => other.turnsUp - one.turnsUp)
    .map((next) => helpsAnotherCard([first, next]))
    .find(Boolean);
}

function laterGain([first, ...later]: PlanEvent[]): Message | undefined {
  if (first.target === 'foundation' || first.joinsSuit) return undefined;
  if (first.source !== 'tableau' && first.source !== 'foundation') return undefined;
  return later.map((event) => gainOf(event, true)).find(Boolean);
}

function plainReason({ ruleset: { traits, piles } }: Position, events: PlanEvent[]): Message {
  const [{ move, card, onto, source, target, frees, joinsSuit }] = events;
  if (target === undefined) return message('hint-improves');
  if (target === 'foundation') return message('hint-takes-home', named(card));
  if (source === 'cell') return message('hint-frees-cell');
  if (joinsSuit && traits.hasOneSuit) return message('hint-lengthens-run');
  if (joinsSuit) return message('hint-joins-suit', { suit: suitName(suitOf(card)) });
  if (source === 'reserve') return message('hint-out-of-reserve', named(card));
  if (source === 'waste') {
    return message(traits.buildsOnAnyRank ? 'hint-parks' : 'hint-into-play', named(card));
  }
  const dealIsBlocked = traits.dealNeedsFullColumns && onto === undefined;
  if (dealIsBlocked && events.some((event) => kindOf(event.move) === STOCK)) {
    return target === 'tableau'
      ? message('hint-fills-column')
      : message('hint-fills-pile', { pile: pileName(piles.roles[toOf(move)]) });
  }
  if (frees.length > 0) return message('hint-uncovers', named(frees[0]));
  return onto === undefined
    ? message('hint-moves-aside', named(card))
    : message('hint-builds-on', named(onto));
}
