// How often following the hints wins, how long a hint takes when nothing is remembered, and whether
// the chances that were given along the way came true. `--games a,b` and `--deals N` replace the
// usual list; `--first N` is the first deal's number; `--quick` measures the quick player instead.
import { parseArgs } from 'node:util';
import { seededRandom } from '#shared/cards/shuffle';
import { GAMES } from '#shared/games/catalogue';
import { numberedDeal } from '#shared/rules/deal';
import { legalMoves } from '#shared/rules/legal-moves';
import { makeMove } from '#shared/rules/make-move';
import { openingPosition } from '#shared/rules/opening';
import { shuffleIsToCome } from '#shared/rules/traits';
import { Estimator } from '#shared/solver/chance/estimator';
import { autoplay } from '#shared/solver/hints/autoplay';
import { countUnseen } from '#shared/solver/hints/belief';
import { hintFor } from '#shared/solver/hints/hint';
import { playQuickly } from '#shared/solver/hints/quick-player';
import { solve } from '#shared/solver/solve';
import { percent, printCalibration, shareText } from '../../build/solver/calibration';
import { rulesetOf } from '../support/arrange';
import { printTimes } from '../support/figures';

const TARGETS = {
  'klondike-draw-3': { share: 0.52, deals: 1000 },
  spider: { share: 0.3, deals: 200 },
  'spider-2-suits': { share: 0.75, deals: 200 },
  yukon: { share: 0.45, deals: 200 },
  spiderette: { share: 0.3, deals: 200 },
  calculation: { share: 0.5, deals: 200 },
};
const TOGETHER = { share: 0.55, deals: 20 };
const OPEN = { share: 0.98, ms: 1000 };
const TIMED_DEALS = 10;
const LONGEST_HINT_MS = 2000;
/** One move in this many is rated, so that a long game and a short one are sampled alike. */
const RATED_EVERY = 40;

const { values: flags } = parseArgs({
  options: {
    games: { type: 'string' },
    deals: { type: 'string' },
    first: { type: 'string', default: '1000001' },
    quick: { type: 'boolean' },
  },
});
const ids = flags.games?.split(',') ?? GAMES.filter(({ tier }) => tier === 1).map(({ id }) => id);

function timed(work) {
  const [clock, cpu] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(cpu);
  return { result, ms: performance.now() - clock, cpuMs: (user + system) / 1000 };
}

const hints = [];
const ratings = [];
const forecasts = [];

/** A hint part of the way along a line, and one after the player then strays from it. */
function timeHints(ruleset, deal, line, random) {
  const followed = line.slice(0, random(line.length));
  const position = openingPosition(ruleset, deal);
  for (const move of followed) makeMove(position, move);
  const legal = legalMoves(position);
  const strayed = legal.length > 0 ? [[...followed, legal[random(legal.length)]]] : [];
  // The longer history goes first, so that neither hint can use the other's plans.
  for (const moves of [...strayed, followed])
    hints.push(timed(() => hintFor(ruleset, deal, moves)));
}

function rateAlong(game, start, { won, moves }, random) {
  const estimator = new Estimator(start);
  for (let at = random(RATED_EVERY); at < moves.length; at += RATED_EVERY) {
    const rating = timed(() => estimator.rateMoves(moves.slice(0, at), { include: [moves[at]] }));
    const [best] = rating.result.moves;
    const made = rating.result.moves.find(({ move }) => move === moves[at]);
    ratings.push({ ...rating, isFaulted: best.chance - made.chance > 0.1 + 2 * made.gapNoise });
    if (!best.isExact) forecasts.push({ game, chance: best.chance, won });
  }
}

function play(id, number) {
  const ruleset = rulesetOf(id);
  const deal = numberedDeal(ruleset, Number(flags.first) + number);
  const start = openingPosition(ruleset, deal);
  const { result, cpuMs } = timed(() => (flags.quick ? playQuickly : autoplay)(ruleset, deal));
  if (flags.quick) return { won: result.won, cpuMs };
  const random = seededRandom(number + GAMES.findIndex((game) => game.id === id) * 10_000);
  if (number < TIMED_DEALS) timeHints(ruleset, deal, result.moves, random);
  if (countUnseen(start) > 0 || shuffleIsToCome(start)) {
    rateAlong(`${id} ${number}`, start, result, random);
    return { won: result.won, cpuMs };
  }
  // A deal that the hints win is counted as the solver's too, which can only lower their share.
  const isSolved = result.won || solve(start, { ms: OPEN.ms }).verdict === 'winnable';
  return { won: result.won, cpuMs, isSolved };
}

function printShare(name, games, target, note = '') {
  if (games.length === 0) return;
  const won = games.filter((game) => game.won).length;
  const share = won / games.length;
  const verdict = target && `. Target ${percent(target)}, ${share >= target ? 'met' : 'MISSED'}`;
  const count = `${won} of ${games.length}`.padEnd(12);
  console.log(
    `${name.padEnd(28)} ${count} ${shareText(share, games.length)}${note}${verdict ?? ''}`,
  );
}

console.log('Won by following the hints, with 95% intervals');
const played = ids.map((id) => {
  const length = Number(flags.deals ?? (TARGETS[id] ?? TOGETHER).deals);
  const games = Array.from({ length }, (_, number) => play(id, number));
  const cpuMs = games.reduce((sum, game) => sum + game.cpuMs, 0) / length;
  printShare(id, games, TARGETS[id]?.share, `, ${cpuMs.toFixed(0)} ms of CPU a game`);
  return games;
});
const together = played.flatMap((games) => games.slice(0, TOGETHER.deals));
printShare(
  `These ${ids.length} games together`,
  together,
  flags.games ? undefined : TOGETHER.share,
);
const solved = played.flat().filter(({ isSolved }) => isSolved);
printShare('Open deals that solve wins', solved, OPEN.share);

if (hints.length > 0) {
  const slowest = Math.max(...hints.map(({ cpuMs }) => cpuMs));
  const target = { at: 95, ms: 300 };
  printTimes(
    'A hint, by the clock',
    hints.map(({ ms }) => ms),
    target,
  );
  printTimes(
    'A hint, in CPU time',
    hints.map(({ cpuMs }) => cpuMs),
    target,
  );
  console.log(
    `No hint over ${LONGEST_HINT_MS} ms of CPU: ${slowest <= LONGEST_HINT_MS ? 'met' : 'MISSED'}.`,
  );
}
if (ratings.length > 0) {
  printTimes(
    'A rating, in CPU time',
    ratings.map(({ cpuMs }) => cpuMs),
    { at: 50, ms: 100 },
  );
  const faulted = ratings.filter(({ isFaulted }) => isFaulted).length;
  console.log(
    `Hints rated 10 points below the best, beyond the noise: ${faulted} of ${ratings.length}.`,
  );
  printCalibration(forecasts);
}
