// Tunes the search's weights: `npm run tune -- SECONDS [STYLE...]`, with CPU seconds for each style.
// Two searches, whose weights are varied in opposite ways, race on one deal; the weights then lean
// towards the winner's. It carries on from the weights in use, and writes them back.
import { seededRandom } from '#shared/cards/shuffle';
import { GAMES } from '#shared/games/catalogue';
import type { Game } from '#shared/games/game';
import type { Position } from '#shared/rules/position';
import { compile } from '#shared/rules/ruleset';
import type { Weights } from '#shared/rules/solving/weights';
import { Budget } from '#shared/solver/budget';
import { PLAIN_WEIGHTS, searchStyleOf, TUNABLE, varied } from '#shared/solver/evaluation/weights';
import { BestFirstSearch } from '#shared/solver/search/best-first';
import { ALL_PRUNINGS } from '#shared/solver/search/prunings';
import { readRows, writeRows } from './row-file';
import { cpuSeconds, dealOf, TUNING_DEALS } from './solving';

const FILE = 'src-shared/solver/evaluation/tuned-weights.json';
const SPREAD = 0.5;
const RATE = 0.08;
const FIRST_LAP = 300;
const MOST_NODES = { oneDeck: 15_000, more: 50_000 };
/** A won deal is raced again this often, since a lost one teaches nothing. */
const REMATCHES = 6;
const TICKETS = { 1: 8, 2: 2, 3: 1 };

type Name = keyof Weights;

const random = seededRandom(Date.now());
const styleOf = ({ rules }: Game) => searchStyleOf(compile(rules));
const read = () => readRows<Partial<Weights>>(FILE);
const mapped = (value: (name: Name) => number): Weights => ({
  ...PLAIN_WEIGHTS,
  ...Object.fromEntries(TUNABLE.map((name) => [name, value(name)])),
});

const leaning = (from: Weights, to: Weights, share: number) =>
  mapped((name) => from[name] * (to[name] / from[name]) ** share);

/** Which of two sets of weights wins first, and after how many nodes. */
function race(position: Position, rivals: Weights[]) {
  const mostNodes = MOST_NODES[position.ruleset.rules.decks === 1 ? 'oneDeck' : 'more'];
  const budgets = rivals.map(() => new Budget({}));
  const searches = rivals.map(
    (weights, index) => new BestFirstSearch(position, weights, ALL_PRUNINGS, budgets[index]),
  );
  for (let spent = 0; spent < mostNodes;) {
    const lap = FIRST_LAP + spent / 4;
    const verdicts = searches.map((search) => search.advance(lap).verdict);
    spent += lap;
    if (verdicts.includes('unwinnable')) return undefined;
    const [first, second] = verdicts.map((verdict, index) =>
      verdict === 'winnable' ? budgets[index].nodes : Infinity,
    );
    // Where both won in one lap, the lead may be chance.
    const lead =
      verdicts[0] === verdicts[1] ? Math.sign(second - first) / 4 : first < second ? 1 : -1;
    if (verdicts.includes('winnable')) return { lead, nodes: Math.min(first, second) };
  }
  return undefined;
}

/** The weights that a style's searches ever look at. */
function weightsUsed(games: Game[]): Name[] {
  const used = new Set<Name>();
  const spy = new Proxy(PLAIN_WEIGHTS, { get: (all, name: Name) => used.add(name) && all[name] });
  for (const game of games) {
    new BestFirstSearch(dealOf(game, 1), spy, ALL_PRUNINGS, new Budget({})).advance(200);
  }
  return TUNABLE.filter((name) => used.has(name));
}

/** Gives the mean of the weights that it went through, which is steadier than the last of them. */
function tune(games: Game[], start: Weights, seconds: number): Weights {
  const draw = games.flatMap((game) => Array<Game>(TICKETS[game.tier]).fill(game));
  const rematches: { position: Position; left: number }[] = [];
  const end = cpuSeconds() + seconds;
  let [weights, mean] = [start, start];
  let [races, won] = [0, 0];
  for (; cpuSeconds() < end; races++) {
    const isRematch = rematches.length > random(8);
    const { position, left } = isRematch
      ? rematches.splice(random(rematches.length), 1)[0]
      : {
          position: dealOf(draw[random(draw.length)], TUNING_DEALS + random(1e9)),
          left: REMATCHES,
        };
    const one = varied(weights, SPREAD, random);
    const result = race(position, [one, mapped((name) => weights[name] ** 2 / one[name])]);
    if (!result) continue;
    // The hard deals are the ones that matter.
    const hardness = Math.min(1, 0.1 + Math.log(1 + result.nodes / 1000) / 2.5);
    if (left > 0 && hardness > 0.5) rematches.push({ position, left: left - 1 });
    weights = leaning(weights, one, RATE * hardness * result.lead);
    mean = leaning(mean, weights, 3 / (++won + 2));
  }
  console.log(`${styleOf(games[0])}: ${won} of ${races} races won`);
  return mean;
}

const [seconds = '30', ...chosen] = process.argv.slice(2);
const styles = chosen.length > 0 ? chosen : new Set(GAMES.map(styleOf));
for (const style of styles) {
  const games = GAMES.filter((game) => styleOf(game) === style);
  if (games.length === 0) throw new Error(`No game has the style ${style}.`);
  const weights = tune(games, { ...PLAIN_WEIGHTS, ...read()[style] }, Number(seconds));
  const row = weightsUsed(games).map((name) => [name, Number(weights[name].toPrecision(2))]);
  writeRows(FILE, { ...read(), [style]: Object.fromEntries(row) });
}
