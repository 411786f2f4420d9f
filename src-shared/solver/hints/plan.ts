import { FACE_COUNT } from '../../cards/card';
import { STOCK_MOVE, type Move } from '../../rules/move';
import { shuffleIsToCome } from '../../rules/traits';
import { methodFor } from '../chance/method';
import { klondikeRulesOf } from '../klondike/klondike-rules';
import { countUnseen } from './belief';
import { klondikePlan } from './klondike-plan';
import { bestByPlayouts } from './playouts';
import { cheapestLines, prospectsOf } from './prospects';
import type { Request } from './request';
import { spiderPlan } from './spider-plan';
import type { WinFinder } from './win-finder';
import { winningLine } from './winning-line';

const LINES_PLAYED_OUT = 8;
/** Where no win or news is within reach, there is little left to play for. */
const FORLORN_SHARE = 1 / 4;
/** In nodes of one deck. With three or four, each takes so long that a hint could take seconds. */
const MOST_WORK = 320_000;

/**
 * What to do, as far as the next news, gain or win. Empty where nothing is of use. Without `wins`
 * it never solves a position outright.
 */
export function planFor(request: Request, wins?: WinFinder): Move[] {
  const { belief, limits } = request;
  const { traits } = belief.ruleset;
  if (traits.dominantMoves.some(({ find }) => find(belief) === STOCK_MOVE)) return [STOCK_MOVE];
  const isOpen = countUnseen(belief) === 0;
  if (isOpen && wins) {
    const nodes = limits.lookahead * (shuffleIsToCome(belief) ? 1 : FORLORN_SHARE);
    return winningLine(request, wins) ?? byValue(request, nodes);
  }
  const klondike = klondikeRulesOf(belief.ruleset);
  const special = klondike && klondikePlan(request, klondike);
  if (special) return special;
  const method = methodFor(belief.ruleset);
  if (method === 'spider')
    return spiderPlan(request) ?? byValue(request, limits.lookahead * FORLORN_SHARE);
  if (isOpen || method !== 'playouts') {
    const sortsRuns = traits.homeLink && !traits.hasOneSuit;
    return byValue(request, (sortsRuns && limits.forRuns) || limits.lookahead);
  }
  const lines = cheapestLines(request, LINES_PLAYED_OUT);
  return lines.length > 1 ? bestByPlayouts(request, lines) : (lines[0] ?? []);
}

function byValue(request: Request, nodes: number): Move[] {
  const decks = request.belief.ruleset.pack.length / FACE_COUNT;
  const lookahead = Math.min(nodes, MOST_WORK / decks ** 3);
  const [best] = prospectsOf({ ...request, limits: { ...request.limits, lookahead } });
  return best?.line ?? [];
}
