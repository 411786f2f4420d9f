// Hunts the whole catalogue for the slowest hint. Each is asked for with nothing remembered, after a
// player has strayed, which takes the most plans. The slowest games are then tried again and again.
// `--games a,b` narrows it.
import { parseArgs } from 'node:util';
import { seededRandom } from '#shared/cards/shuffle';
import { GAMES } from '#shared/games/catalogue';
import { numberedDeal } from '#shared/rules/deal';
import { legalMoves } from '#shared/rules/legal-moves';
import { makeMove } from '#shared/rules/make-move';
import { openingPosition } from '#shared/rules/opening';
import { compile } from '#shared/rules/ruleset';
import { Hinter } from '#shared/solver/hints/hinter';
import { playQuickly } from '#shared/solver/hints/quick-player';
import { cpuSeconds } from '../../build/solver/solving';
import { printTimes } from '../support/figures';

const FIRST_DEAL = 2_000_001;
const MOST_PLANS = 120;
const STRAY_MOVES = 2;
const SUSPECTS = 12;
const RETRIES = 3;
const LONGEST_MS = 2000;

function timeHint(game, number) {
  const ruleset = compile(game.rules);
  const deal = numberedDeal(ruleset, number);
  const random = seededRandom(number + GAMES.indexOf(game));
  let plans = random(MOST_PLANS);
  const { won, moves: played } = playQuickly(ruleset, deal, 0, () => plans-- === 0);
  const moves = won || plans >= 0 ? played.slice(0, random(played.length)) : played;
  const position = openingPosition(ruleset, deal);
  for (const move of moves) makeMove(position, move);
  for (let left = STRAY_MOVES; left > 0 && legalMoves(position).length > 0; left--) {
    const legal = legalMoves(position);
    moves.push(legal[random(legal.length)]);
    makeMove(position, moves.at(-1));
  }
  const started = cpuSeconds();
  new Hinter().hint(ruleset, deal, moves);
  return { game, number, ms: 1000 * (cpuSeconds() - started) };
}

const slowest = (hints, count) => hints.toSorted((a, b) => b.ms - a.ms).slice(0, count);

const ids = parseArgs({ options: { games: { type: 'string' } } }).values.games?.split(',');
const games = GAMES.filter(({ id }) => ids?.includes(id) ?? true);
const first = games.map((game) => timeHint(game, FIRST_DEAL));
const again = slowest(first, SUSPECTS).flatMap(({ game }) =>
  Array.from({ length: RETRIES }, (_, retry) => timeHint(game, FIRST_DEAL + 1 + retry)),
);
printTimes(
  'A hint in each game, in CPU time',
  first.map(({ ms }) => ms),
  { at: 95, ms: 300 },
);
const worst = slowest([...first, ...again], SUSPECTS);
for (const { game, number, ms } of worst) console.log(`${game.id} ${number}: ${ms.toFixed(0)} ms`);
console.log(
  `No hint over ${LONGEST_MS} ms of CPU: ${worst[0].ms <= LONGEST_MS ? 'met' : 'MISSED'}.`,
);
