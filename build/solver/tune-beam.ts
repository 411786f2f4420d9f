// Tunes the beam's weights: `npm run tune:beam -- SECONDS STYLE...`, with CPU seconds for each style.
// Two narrow beams, whose weights are varied in opposite ways, play one deal; the weights then lean
// towards those that sent more cards home. It carries on from the weights in use, and writes them back.
import { seededRandom } from '#shared/cards/shuffle';
import { GAMES } from '#shared/games/catalogue';
import type { Game } from '#shared/games/game';
import { compile } from '#shared/rules/ruleset';
import { openingsOf } from '#shared/solver/beam/hunt';
import {
  BEAM_FEATURES,
  beamStyleOf,
  beamWeightsFor,
  type BeamWeights,
} from '#shared/solver/beam/weights';
import { Budget } from '#shared/solver/budget';
import { scattered } from '#shared/solver/evaluation/weights';
import { shareIn, type SurveyRecord } from '#shared/survey/win-share';
import { readRows, writeRows } from './row-file';
import { cpuSeconds, dealOf, TUNING_DEALS } from './solving';

const FILE = 'src-shared/solver/beam/tuned-weights.json';
const SPREAD = 0.6;
const RATE = 0.04;
const WIDTH = 7;
/** Building a beam takes as long as running it. */
const RACES_A_DEAL = 3;

const random = seededRandom(Date.now());
const survey = readRows<SurveyRecord>('src-shared/survey/results.json');
const read = () => readRows<Partial<BeamWeights>>(FILE);

function leaning(from: BeamWeights, to: BeamWeights, share: number): BeamWeights {
  const result = { ...from };
  for (const name of BEAM_FEATURES) result[name] *= (to[name] / from[name]) ** share;
  return result;
}

/** A game is drawn the more often, the more of its deals are both winnable and hard. */
function ticketsOf({ id, tier }: Game): number {
  const { won, lost, undecided } = shareIn(survey[id]);
  const hardness = Math.min(undecided, 3 * won) / (won + lost + undecided);
  return Math.round((0.5 + 20 * hardness) * (tier === 1 ? 4 : 1));
}

/** Gives the mean of the weights that it went through, which is steadier than the last of them. */
function tune(games: Game[], start: BeamWeights, seconds: number): BeamWeights {
  const draw = games.flatMap((game) => Array<Game>(ticketsOf(game)).fill(game));
  let [weights, mean] = [start, start];
  let [races, wins] = [0, 0];
  for (const end = cpuSeconds() + seconds; cpuSeconds() < end;) {
    const position = dealOf(draw[random(draw.length)], TUNING_DEALS + random(1e9));
    const openings = openingsOf(position, new Budget({}));
    for (let race = 0; race < RACES_A_DEAL && openings.length > 0; race++) {
      const { beam } = openings[random(openings.length)];
      const toGo = (chosen: BeamWeights) => (beam.run(WIDTH, chosen) ? 0 : beam.fewestToGo);
      const one = scattered(weights, BEAM_FEATURES, SPREAD, random);
      const [first, second] = [toGo(one), toGo(leaning(weights, one, -1))];
      wins += Number(first === 0) + Number(second === 0);
      const lead = Math.tanh((4 * (second - first)) / position.ruleset.pack.length);
      weights = leaning(weights, one, RATE * lead);
      mean = leaning(mean, weights, 4 / (++races + 3));
      if (first + second === 0) break;
    }
  }
  console.log(`${beamStyleOf(compile(games[0].rules))}: ${wins} wins in ${races} races`);
  return mean;
}

const [seconds, ...styles] = process.argv.slice(2);
for (const style of styles) {
  const games = GAMES.filter(
    ({ rules }) => compile(rules).traits.plainTable && beamStyleOf(compile(rules)) === style,
  );
  if (games.length === 0) throw new Error(`The beam plays no game of the style ${style}.`);
  const weights = tune(games, beamWeightsFor(compile(games[0].rules)), Number(seconds));
  const row = BEAM_FEATURES.map((name) => [name, Number(weights[name].toPrecision(2))]);
  writeRows(FILE, { ...read(), [style]: Object.fromEntries(row) });
}
