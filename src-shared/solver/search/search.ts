import { seededRandom } from '../../cards/shuffle';
import type { Position } from '../../rules/position';
import { BeamHunt } from '../beam/hunt';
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
const SHARES = { depthFirst: 4, bestFirst: 1.25, hunter: 1.75, scout: 1, beam: 0 };
const SHARES_WITH_BEAM = { depthFirst: 4, bestFirst: 1.5, hunter: 0.6, scout: 0.4, beam: 3 };
const VARIETY = 0.6;
const SCOUT_LAYERS = [BEAM, BEAM, BEAM, BEAM, 16, 1];
const HUNTER_DARING = 2;
const SCOUT_DARING = [NO_HOME - 1, 4, NO_HOME - 1, 1];

/**
 * The one search that serves every game. Several kinds take turns: a main search, which can prove a
 * loss; a hunter, which takes short cuts to a win; scouts, which start afresh on varied weights and
 * bolder short cuts; and in the commoner games a beam, which does the same far faster.
 */
export function searchAnyGame(position: Position, budget: Budget): Finding {
  const { ruleset } = position;
  const { buildsHome, turnsStock, stockCycles, assumes, plainTable } = ruleset.traits;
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
  const beam = plainTable && new BeamHunt(position, budget, random);
  // With no stock to use up, the hunter's lines are the shorter, so it has the first try.
  const beamLeads = beam !== undefined && buildsHome && turnsStock && !stockCycles;
  const goesDeep = (assumes.irreversible && !stockCycles) || beamLeads;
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
    const shares = beam && (beamLeads || round > 0) ? SHARES_WITH_BEAM : SHARES;
    if (beam && shares.beam > 0) finding = beam.advance(turn * shares.beam);
    if (hunter && goesOn()) {
      finding = hunter.advance(turn * shares.hunter);
      hunted += turn * shares.hunter;
      if (hunter.hasRunDry) hunter = undefined;
      else if (hunted > LONGEST_HUNT) {
        [hunter, hunted] = [bestFirst(varied(weights, VARIETY / 2, random), HUNTER_DARING), 0];
      }
    }
    // Where the short cuts lead nowhere, the game is most likely lost.
    const share =
      (main instanceof DepthFirstSearch ? shares.depthFirst : shares.bestFirst) +
      (hunter ? 0 : shares.hunter) +
      (beam?.hasRunDry ? shares.beam : 0);
    if (main && goesOn()) finding = main.advance(turn * share);
    if (main instanceof DepthFirstSearch && main.hasWandered) main = bestFirst();
    if (main?.isFull) main = undefined;
    if (goesOn()) finding = makeTrials(position, budget, random);
    if (!goesOn()) break;
    const daring = SCOUT_DARING[round % SCOUT_DARING.length];
    const layers = SCOUT_LAYERS[random(SCOUT_LAYERS.length)];
    const scout = bestFirst(varied(weights, VARIETY, random), daring, layers);
    finding = scout.advance(turn * shares.scout);
  }
  return finding;
}
