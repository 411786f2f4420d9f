import type { Position } from '../../rules/position';
import { along, curveFor, darknessOf } from './curve';
import type { RatedMove } from './estimate';
import { firstOfEach, shareOf, type Score } from './score';

/** A curve that was fitted to few deals can come out flat, yet a better score is a better move. */
const LEAST_STEEPNESS = 0.5;
/** Only a proof gives 0 or 1. */
const NEVER_CERTAIN = 0.001;

/** Turns scores into chances along the game's curve: the best for each first move, best first. */
export function rateScores(belief: Position, scores: Score[]): RatedMove[] {
  const curve = curveFor(belief.ruleset);
  const darkness = darknessOf(belief);
  const steepness = Math.max(
    LEAST_STEEPNESS,
    along(curve, 1, darkness) - along(curve, 0, darkness),
  );
  const sorted = scores.toSorted((first, second) => second.logit - first.logit);
  const ranked = firstOfEach(sorted, ({ line }) => line[0]).map(
    ({ line, logit, errors, doubt }) => {
      const share = shareOf(
        along(curve, sorted[0].logit, darkness) - steepness * (sorted[0].logit - logit),
      );
      const chance = Math.min(1 - NEVER_CERTAIN, Math.max(NEVER_CERTAIN, share));
      const slope = chance * (1 - chance);
      const spread = errors.map((each) => each * slope * steepness);
      return { line, chance, doubt: doubt * slope, errors: spread };
    },
  );
  const [best] = ranked;
  return ranked.map((each) => {
    const { line, chance, doubt, errors } = each;
    const gaps = errors.map((error, guess) => error - best.errors[guess]);
    return {
      move: line[0],
      line,
      chance,
      noise: Math.hypot(doubt, ...errors),
      gapNoise: each === best ? 0 : Math.hypot(Math.max(doubt, best.doubt), ...gaps),
      isExact: false,
    };
  });
}
