import { rankOf, suitOf, type Card } from '../../cards/card';
import { cardName, pileName, suitName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { legalMoves } from '../../rules/legal-moves';
import { fromOf, kindOf, PAIR, REDEAL, STOCK, toOf, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { PlanEvent } from '../../rules/solving/plan-event';
import { eventsOf } from './events';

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
    plainReason(belief, events)
  );
}

function redealReason(events: PlanEvent[]): Message {
  const home = events.find((event) => event.target === 'foundation');
  return home ? message('hint-redeals-to-free', named(home.card)) : message('hint-redeals');
}

function stockReason(belief: Position, events: PlanEvent[]): Message {
  const { traits, piles } = belief.ruleset;
  const own = traits.reasonsForStock.map((reason) => reason(belief)).find(Boolean);
  if (own) return own;
  const isEmpty = belief.height(piles.stock) === 0;
  if (!traits.drawsToWaste) return message(isEmpty ? 'hint-gathers' : 'hint-deals');
  const play = events.find((event) => kindOf(event.move) !== STOCK);
  if (play?.drawnCard === undefined) {
    if (isEmpty) return message('hint-starts-pass');
    if (events[0].turnsUp === 0) return message('hint-draws-on');
    return (traits.stockCycles && lookingFirst(belief)) || message('hint-draws-new');
  }
  return message(isEmpty ? 'hint-turns-over-to-reach' : 'hint-draws-towards', {
    ...named(play.drawnCard),
    use: useOf(play),
    column: toOf(play.move) + 1,
  });
}

/** Names the move that is put off, or the player would think that the hint had missed it. */
function lookingFirst(belief: Position): Message | undefined {
  const others = legalMoves(belief, true)
    .filter((move) => kindOf(move) < STOCK)
    .map((move) => eventsOf(belief, [move])[0]);
  const waiting = others.find(({ turnsUp }) => turnsUp > 0) ?? others.find(({ nears }) => nears);
  if (waiting) return message('hint-looks-first', named(waiting.card));
  return others.length > 0 ? message('hint-looks-further') : undefined;
}

function useOf({ move, target }: PlanEvent) {
  if (kindOf(move) === PAIR) return 'pair';
  if (target === 'foundation') return 'home';
  return target === 'tableau' ? 'column' : 'unsaid';
}

function newsOf({ turnsUp, turnedIn }: PlanEvent, later: boolean): Message {
  if (turnsUp > 1 || !turnedIn) return message('hint-turns-up', { later, count: turnsUp });
  return turnedIn.role === 'tableau'
    ? message('hint-turns-up-in-column', { later, column: turnedIn.pile + 1 })
    : message('hint-turns-up-in-pile', { later, pile: pileName(turnedIn.role) });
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
  return event.empties ? message('hint-empties', { later, column: fromOf(move) + 1 }) : undefined;
}

/** The first later move of the plan that this one clears the way for. */
function helpsAnotherCard([first, ...later]: PlanEvent[]): Message | undefined {
  for (const { move, card, onto, target, turnsUp } of later) {
    if (kindOf(move) >= STOCK) continue;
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
      ? message('hint-fills-column', { column: toOf(move) + 1 })
      : message('hint-fills-pile', { pile: pileName(piles.roles[toOf(move)]) });
  }
  if (frees.length > 0) return message('hint-uncovers', named(frees[0]));
  return onto === undefined
    ? message('hint-moves-aside', named(card))
    : message('hint-builds-on', named(onto));
}
