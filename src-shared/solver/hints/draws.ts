// A run of draws is one piece of advice.
import { legalMoves } from '../../rules/legal-moves';
import { fromOf, kindOf, STOCK, STOCK_MOVE, toOf, type Move } from '../../rules/move';
import { pickedIn } from '../../rules/move-kinds';
import type { Position } from '../../rules/position';
import type { PlanEvent } from '../../rules/solving/plan-event';
import { klondikeRulesOf } from '../klondike/klondike-rules';
import { eventsOf, eventsOnOffer } from './events';

/**
 * Draws into cards not yet seen. To `look` is to see the whole stock while a move waits, and to
 * `seek` is to draw until a card can be played.
 */
export type BlindRun = 'look' | 'seek';

/** How many cards a draw turns in this pass. */
export const drawOf = ({ ruleset: { draws }, pass }: Position): number =>
  draws[Math.min(pass, draws.length - 1)];

export function blindRunOf(belief: Position, [first]: readonly PlanEvent[]): BlindRun | undefined {
  const { traits } = belief.ruleset;
  if (first.move !== STOCK_MOVE || first.turnsUp === 0) return undefined;
  const isPlain = traits.drawsToWaste && !traits.reasonsForStock.some((reason) => reason(belief));
  if (!isPlain && traits.dealsTo !== 'foundation') return undefined;
  if (looksFirst(belief)) return 'look';
  return canPlayDrawnCard(belief) ? undefined : 'seek';
}

/** Only Klondike's plans look first, and only where going round leaves the stock as it was. */
function looksFirst(belief: Position): boolean {
  const { ruleset } = belief;
  const comesRound =
    ruleset.traits.stockIsRing && belief.height(ruleset.piles.waste) % drawOf(belief) === 0;
  const isWaiting = ({ source, turnsUp, nears, empties }: PlanEvent) =>
    source === 'tableau' && (turnsUp > 0 || nears || empties);
  return (
    comesRound && klondikeRulesOf(ruleset) !== undefined && eventsOnOffer(belief).some(isWaiting)
  );
}

function canPlayDrawnCard(belief: Position): boolean {
  const { piles, traits } = belief.ruleset;
  const drawn = traits.drawsToWaste ? [piles.waste, piles.stock] : piles.foundations;
  const tops = drawn.map((pile) => belief.top(pile));
  return legalMoves(belief, true).some((move) =>
    kindOf(move) < STOCK
      ? drawn.includes(fromOf(move)) || drawn.includes(toOf(move))
      : pickedIn(belief, move)?.cards.some((card) => tops.includes(card)),
  );
}

/**
 * The moves of a plan that are one action: its first, or all the draws that it begins with. To seek
 * is a single draw here, since how many more it takes would give the unseen cards away.
 */
export function actionOf(belief: Position, line: readonly Move[]) {
  const { piles, traits } = belief.ruleset;
  const events = eventsOf(belief, line);
  const run = blindRunOf(belief, events);
  if (run === 'look') {
    const count = Math.ceil(belief.height(piles.stock) / drawOf(belief));
    return { moves: Array<Move>(count).fill(STOCK_MOVE), run };
  }
  const firstPlay = [...events, undefined].findIndex((event) => event?.move !== STOCK_MOVE);
  const moves = line.slice(0, traits.drawsToWaste ? Math.max(1, firstPlay) : 1);
  return { moves, ...(run && { run }) };
}
