import { seededRandom } from '../../cards/shuffle';
import type { Position } from '../../rules/position';
import type { Budget } from '../budget';
import { NeedsCache, NO_HOME } from '../evaluation/needs';
import { varied, weightsFor } from '../evaluation/weights';
import type { Finding } from '../solution';
import { BestFirstSearch } from './best-first';
import { deadEndTest } from './dead-ends';
import { DepthFirstSearch } from './depth-first';
import { BEAM } from './frontier';
import { ALL_PRUNINGS } from './prunings';
import { makeTrials } from './trials';

const FIRST_TURN = 3000;
const GROWTH = 1.3;
/** These keep a scout to about 20 MB, and the hunter to 30. */
const LONGEST_TURN = 400_000;
const LONGEST_HUNT = 600_000;
/** In turns. Depth-first nodes are the cheaper, so it gets more of them. */
const SHARES = { depthFirst: 4, bestFirst: 1.25, hunter: 1.75 };
const VARIETY = 0.6;
const SCOUT_LAYERS = [BEAM, BEAM, BEAM, BEAM, 16, 1];
const HUNTER_DARING = 2;
const SCOUT_DARING = [NO_HOME - 1, 4, NO_HOME - 1, 1];

/**
 * The one search that serves every game. Three kinds take turns: a main search, which can prove a
 * loss; a hunter, which takes short cuts to a win; and scouts, which start afresh on varied weights
 * and bolder short cuts, since a bad start is seldom mended by patience.
 */
export function searchAnyGame(position: Position, budget: Budget): Finding {
  const { ruleset } = position;
  const { buildsHome, stockCycles, assumes } = ruleset.traits;
  const weights = weightsFor(ruleset);
  const random = seededRandom(0);
  const shared = {
    needsCache: new NeedsCache(ruleset, weights.farShare),
    isDeadEnd: deadEndTest(ruleset, budget),
  };
  const bestFirst = (chosen = weights, daring = 0, layers = BEAM) =>
    new BestFirstSearch(position, chosen, ALL_PRUNINGS, budget, {
      layers,
      shared,
      daring: buildsHome ? daring : 0,
    });
  const goesDeep = assumes.irreversible && !stockCycles;
  let main: BestFirstSearch | DepthFirstSearch | undefined = goesDeep
    ? new DepthFirstSearch(position, ALL_PRUNINGS, budget, shared.isDeadEnd)
    : bestFirst();
  // With no short cuts to take, a hunter would only repeat a best-first main search.
  let hunter = goesDeep || buildsHome ? bestFirst(weights, HUNTER_DARING) : undefined;
  let hunted = 0;
  let finding = makeTrials(position, budget, random);
  const goesOn = () => finding.verdict === 'unknown' && !budget.isSpent();
  for (let round = 0; goesOn(); round++) {
    const turn = Math.min(FIRST_TURN * GROWTH ** round, LONGEST_TURN);
    if (hunter) {
      finding = hunter.advance(turn * SHARES.hunter);
      hunted += turn * SHARES.hunter;
      // Where the short cuts lead nowhere, the game is most likely lost.
      if (hunter.hasRunDry) hunter = undefined;
      else if (hunted > LONGEST_HUNT) {
        [hunter, hunted] = [bestFirst(varied(weights, VARIETY / 2, random), HUNTER_DARING), 0];
      }
    }
    const share = SHARES[goesDeep ? 'depthFirst' : 'bestFirst'] + (hunter ? 0 : SHARES.hunter);
    if (main && goesOn()) finding = main.advance(turn * share);
    if (main?.isFull) main = undefined;
    if (goesOn()) finding = makeTrials(position, budget, random);
    if (!goesOn()) break;
    const daring = SCOUT_DARING[round % SCOUT_DARING.length];
    const layers = SCOUT_LAYERS[random(SCOUT_LAYERS.length)];
    finding = bestFirst(varied(weights, VARIETY, random), daring, layers).advance(turn);
  }
  return finding;
}
