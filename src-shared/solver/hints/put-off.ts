import { cardName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { makeMove } from '../../rules/make-move';
import { STOCK_MOVE, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { PlanEvent } from '../../rules/solving/plan-event';
import { countUnseen } from './belief';
import { blindRunOf } from './draws';
import { eventsOf, eventsOnOffer } from './events';

const isObvious = ({ move, turnsUp, nears, wins }: PlanEvent) =>
  move !== STOCK_MOVE && (turnsUp > 0 || nears || wins);

/** Whether the same cards can be played after a draw that shows one more. */
function survivesDraw(belief: Position, { cards }: PlanEvent): boolean {
  const after = belief.clone();
  makeMove(after, STOCK_MOVE);
  const isSame = (event: PlanEvent) => cards.every((card) => event.cards.includes(card));
  return countUnseen(after) === countUnseen(belief) - 1 && eventsOnOffer(after).some(isSame);
}

/** Why a plan passes over a move that anyone would see, lest the player think that it was missed. */
export function whyPutOff(belief: Position, line: readonly Move[]): Message | undefined {
  const { traits } = belief.ruleset;
  const events = eventsOf(belief, line);
  if (isObvious(events[0]) || traits.drawsByItself || traits.weighsChances) return undefined;
  const obvious = eventsOnOffer(belief).filter(isObvious);
  const waiting = obvious.find(({ turnsUp }) => turnsUp > 0) ?? obvious.at(0);
  if (!waiting || waiting.card === events[0].card) return undefined;

  const card = cardName(waiting.card);
  if (blindRunOf(belief, events) === 'look') return message('hint-waits-for-look', { card });
  if (events[0].move === STOCK_MOVE && survivesDraw(belief, waiting)) {
    return message('hint-waits-for-draw', { card });
  }
  const goesHome = waiting.target === 'foundation';
  const held = events.find(({ onto, target }) => target === 'tableau' && onto === waiting.card);
  if (goesHome && held) return message('hint-waits-to-hold', { card, other: cardName(held.card) });
  // The plan comes to it in a move or two, so nothing is put off for long.
  if (events.some(({ cards }) => cards.includes(waiting.card))) return undefined;
  const rival = events.find(({ onto }) => onto !== undefined && onto === waiting.onto);
  if (rival && !goesHome)
    return message('hint-waits-for-rival', { card, other: cardName(rival.card) });
  const mayHold = traits.buildsHome && traits.buildsOnCards && !traits.buildsOnAnyRank;
  if (goesHome && mayHold && waiting.source === 'tableau' && !waiting.isSafe) {
    return message('hint-waits-as-base', { card });
  }
  return message('hint-waits', { card });
}
