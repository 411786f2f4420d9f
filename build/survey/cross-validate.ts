import { along, curveGroupOf, PLAIN_CURVE } from '#shared/solver/chance/curve';
import { playKey } from '#shared/rules/play-key';
import { shareOf } from '#shared/solver/chance/score';
import type { Forecast } from '../solver/calibration';
import { fitCurves, type GameSamples } from './fit-curves';

/** The chance of each sample along curves that were fitted to the other half of the deals. */
export function crossValidate(games: GameSamples[]): Forecast[] {
  return [0, 1].flatMap((half) => {
    const curves = fitCurves(
      games.map(({ ruleset, samples }) => ({
        ruleset,
        samples: samples.filter(([deal]) => deal % 2 !== half),
      })),
    );
    return games.flatMap(({ ruleset, samples }) => {
      const key = playKey(ruleset);
      const curve = curves[key] ?? curves[curveGroupOf(ruleset)] ?? PLAIN_CURVE;
      return samples
        .filter(([deal]) => deal % 2 === half)
        .map(([deal, won, logit, darkness]) => ({
          game: `${key} ${deal}`,
          chance: shareOf(along(curve, logit, darkness)),
          won: won === 1,
        }));
    });
  });
}
