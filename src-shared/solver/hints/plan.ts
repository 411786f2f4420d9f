import { STOCK_MOVE, type Move } from '../../rules/move';
import { klondikeRulesOf } from '../klondike/klondike-rules';
import { countUnseen } from './belief';
import { klondikePlan } from './klondike-plan';
import { Lookahead } from './lookahead';
import { bestByPlayouts } from './playouts';
import type { Request } from './request';
import { winningLine } from './winning-line';

const LINES_PLAYED_OUT = 8;

/** What to do, as far as the next news, gain or win. Empty where nothing is of use. */
export function planFor(request: Request): Move[] {
  const { belief, limits } = request;
  const { traits } = belief.ruleset;
  if (traits.dominantMoves.some(({ find }) => find(belief) === STOCK_MOVE)) return [STOCK_MOVE];
  const isOpen = countUnseen(belief) === 0;
  const klondike = klondikeRulesOf(belief.ruleset);
  const solves = isOpen && limits.solving > 0;
  const specialPlan = solves ? winningLine(request) : klondike && klondikePlan(request, klondike);
  if (specialPlan) return specialPlan;
  // Playouts would draw past a card that an endless stock brings back, and so repeat a position.
  const playsOut =
    !isOpen &&
    !traits.weighsChances &&
    !traits.buildsOnCards &&
    limits.playouts > 0 &&
    !traits.stockCycles;
  // The solver has had its share of the time.
  const lookahead = solves ? limits.lookahead / 2 : limits.lookahead;
  const lines = new Lookahead({ ...request, limits: { ...limits, lookahead } }).lines(
    playsOut ? LINES_PLAYED_OUT : 1,
  );
  return lines.length > 1 ? bestByPlayouts(request, lines) : (lines[0] ?? []);
}
