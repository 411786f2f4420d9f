import type { Ruleset } from '#shared/rules/ruleset';
import { along, curveGroupOf, PLAIN_CURVE, termsOf, type Curve } from '#shared/solver/chance/curve';
import { playKey } from '#shared/rules/play-key';
import { shareOf } from '#shared/solver/chance/score';

/** A position that the fair player came to: its deal, how that ended, and how it was scored. */
export type Sample = [deal: number, won: number, logit: number, darkness: number];

export interface GameSamples {
  ruleset: Ruleset;
  samples: Sample[];
}

/** By term, how far a group's curve may be from the plain one, and a game's from its group's. */
const GROUP_SPREAD = [1, 0.3, 1, 0.3];
const GAME_SPREAD = [1.6, 0.35, 1, 0.25];
/** However few its deals, a game's better scores are its better positions. */
const LEAST_SLOPE = 0.2;
/** The positions of one deal share its ending, and so count for less than one each. */
const WEIGHT = 0.5;
const ROUNDS = 60;
/** In spreads. Longer steps overshoot where the scores are extreme, and the fit never settles. */
const LONGEST_STEP = 0.25;

/** The most probable curve of each group and each game, by their keys in curves.json. */
export function fitCurves(games: GameSamples[]): Record<string, Curve> {
  const curves: Record<string, Curve> = {};
  const sampled = games.filter(({ samples }) => samples.length > 0);
  for (const name of new Set(sampled.map(({ ruleset }) => curveGroupOf(ruleset)))) {
    const members = sampled.filter(({ ruleset }) => curveGroupOf(ruleset) === name);
    const shared = PLAIN_CURVE.map(() => 0);
    const owns = members.map(() => PLAIN_CURVE.map(() => 0));
    const curveOf = (own: number[] = []) =>
      PLAIN_CURVE.map((plain, term) => plain + shared[term] + (own[term] ?? 0));
    const slopes = (index: number, term: number) =>
      slopesOf(members[index].samples, curveOf(owns[index]), term);
    for (let round = 0; round < ROUNDS; round++) {
      for (const term of PLAIN_CURVE.keys()) {
        const all = members.map((_, index) => slopes(index, term));
        shared[term] += newtonStep(all, shared[term], GROUP_SPREAD[term]);
        owns.forEach((own, index) => {
          own[term] += newtonStep([slopes(index, term)], own[term], GAME_SPREAD[term]);
          own[1] = Math.max(own[1], LEAST_SLOPE - PLAIN_CURVE[1] - shared[1]);
        });
      }
    }
    curves[name] = rounded(curveOf());
    members.forEach(
      ({ ruleset }, index) => (curves[playKey(ruleset)] = rounded(curveOf(owns[index]))),
    );
  }
  return curves;
}

/** The first and second derivatives of the log likelihood by one term's weight. */
function slopesOf(samples: Sample[], curve: Curve, term: number): [number, number] {
  let [first, second] = [0, 0];
  for (const [, won, logit, darkness] of samples) {
    const chance = shareOf(along(curve, logit, darkness));
    const value = termsOf(logit, darkness)[term];
    first += WEIGHT * (won - chance) * value;
    second += WEIGHT * chance * (1 - chance) * value ** 2;
  }
  return [first, second];
}

function newtonStep(slopes: [number, number][], weight: number, spread: number): number {
  const sum = (which: number) => slopes.reduce((total, each) => total + each[which], 0);
  const step = (sum(0) - weight / spread ** 2) / (sum(1) + 1 / spread ** 2);
  return Math.max(-LONGEST_STEP * spread, Math.min(LONGEST_STEP * spread, step));
}

const rounded = (curve: Curve): Curve => curve.map((weight) => Number(weight.toFixed(2)));
