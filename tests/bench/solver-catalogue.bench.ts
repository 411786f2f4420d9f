// The share of deals decided within a second across the catalogue, through the built `baize solve`.
// `--parts well-known,first,later` chooses among the rows, and `--pyramid FILE` adds one for a file
// of Pyramid's position lines.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { GAMES } from '#shared/games/catalogue';
import { isWrong, LIMIT_MS, numberedLines, parseLines } from '../support/run-solver';
import { runBaize, share } from '../support/run-solver';

const WELL_KNOWN_DEALS = 20;
const OWN_TARGETS = {
  'forty-thieves': 75,
  'aces-up': 100,
  'double-klondike-deep': 75,
  crescent: 95,
};

const { values: flags } = parseArgs({
  options: { parts: { type: 'string' }, pyramid: { type: 'string' } },
  strict: false,
});
const parts = String(flags.parts ?? 'well-known,first,later').split(',');
const firstGames = new Set(readFileSync('tests/fixtures/first-games.txt', 'utf8').split(/\s+/));

const dealsOf = (games, count) => games.flatMap(({ id }) => numberedLines(id, count));

function solveAll(deals) {
  return runBaize(deals).map((answer, index) => ({
    ...answer,
    game: deals[index].game,
    isWrong: isWrong(deals[index], answer),
  }));
}

function printRow(name, answers, target) {
  const count = (test) => answers.filter(test).length;
  const decided = share(answers, LIMIT_MS);
  const wrong = count((answer) => answer.isWrong);
  const cells = [
    name,
    answers.length,
    count(({ verdict }) => verdict === 'winnable'),
    wrong,
    `${decided.toFixed(1)}%`,
    `${target}%, ${decided >= target && wrong === 0 ? 'met' : 'MISSED'}`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
  if (wrong > 0) process.exitCode = 1;
}

const undecided: string[] = [];

function measure(name, deals, target) {
  const answers = solveAll(deals);
  printRow(name, answers, target);
  undecided.push(
    ...answers.filter((each) => share([each], LIMIT_MS) === 0).map(({ game }) => game),
  );
  return answers;
}

console.log('| Games | Deals | Won | Wrong | Decided in 1 s | Target |');
console.log('| --- | --- | --- | --- | --- | --- |');
if (parts.includes('well-known')) {
  const games = GAMES.filter(({ tier }) => tier === 1);
  const answers = measure(`The ${games.length} well-known`, dealsOf(games, WELL_KNOWN_DEALS), 98);
  for (const [id, target] of Object.entries(OWN_TARGETS)) {
    const own = answers.filter(({ game }) => game === id);
    printRow(id, own, target);
  }
}
for (const part of ['first', 'later'].filter((name) => parts.includes(name))) {
  const games = GAMES.filter(({ id }) => firstGames.has(id) === (part === 'first'));
  measure(`The ${part} ${games.length}`, dealsOf(games, 1), 93);
}
if (typeof flags.pyramid === 'string') {
  measure('Pyramid, from the file', parseLines(readFileSync(flags.pyramid, 'utf8')), 99.5);
}
const counted = [...new Set(undecided)].map((game) => {
  const times = undecided.filter((each) => each === game).length;
  return times > 1 ? `${game} (${times})` : game;
});
console.log(`Undecided: ${counted.join(', ') || 'none'}`);
