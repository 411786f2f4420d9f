import { seededRandom } from '../../cards/shuffle';
import type { Position } from '../../rules/position';
import type { Weights } from '../../rules/solving/weights';
import type { Budget } from '../budget';
import { varied, weightsFor } from '../evaluation/weights';
import type { Finding } from '../solution';
import { BestFirstSearch } from './best-first';
import { DepthFirstSearch } from './depth-first';
import { BEAM } from './frontier';
import { ALL_PRUNINGS } from './prunings';
import { makeTrials } from './trials';

const FIRST_TURN = 4000;
/** This keeps a scout to about 30 MB. */
const LONGEST_TURN = 600_000;
const GROWTH = 1.3;
/** Depth-first nodes are the cheaper, so it gets more of them. */
const DEPTH_FIRST_SHARE = 4;
const VARIETY = 0.6;
const SCOUT_LAYERS = [BEAM, BEAM, BEAM, 16, 1];

/**
 * The one search that serves every game. A main search, which keeps all it has learnt, takes turns
 * with scouts that start afresh on varied weights, since a bad start is seldom mended by patience.
 */
export function searchAnyGame(position: Position, budget: Budget): Finding {
  const { ruleset } = position;
  const weights = weightsFor(ruleset);
  const random = seededRandom(0);
  const bestFirst = (chosen: Weights, layers?: number) =>
    new BestFirstSearch(position, chosen, ALL_PRUNINGS, budget, layers);
  const scout = () =>
    bestFirst(varied(weights, VARIETY, random), SCOUT_LAYERS[random(SCOUT_LAYERS.length)]);
  const goesDeep = ruleset.traits.assumes.irreversible && !ruleset.traits.stockCycles;
  let finding = makeTrials(position, budget, random);
  if (goesDeep && finding.verdict === 'unknown') finding = bestFirst(weights).advance(FIRST_TURN);
  let main: BestFirstSearch | DepthFirstSearch | undefined = goesDeep
    ? new DepthFirstSearch(position, ALL_PRUNINGS, budget)
    : bestFirst(weights);
  const goesOn = () => finding.verdict === 'unknown' && !budget.isSpent();
  for (let turn = FIRST_TURN; goesOn(); turn = Math.min(turn * GROWTH, LONGEST_TURN)) {
    if (main) finding = main.advance(turn * (goesDeep ? DEPTH_FIRST_SHARE : 2));
    if (main?.isFull) main = undefined;
    if (goesOn()) finding = makeTrials(position, budget, random);
    if (goesOn()) finding = scout().advance(turn);
  }
  return finding;
}
