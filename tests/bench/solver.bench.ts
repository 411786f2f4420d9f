// The share of deals decided within a second on one thread, through the built `baize solve`.
// `--deals N` also tries N numbered deals of each game.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { readPositionLine } from '#shared/games/position-line';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { spellDeal } from '#shared/rules/deal-cards';
import { isWon } from '#shared/rules/goal';
import { rulesetOf } from '../support/arrange';
import { hasFcSolve, runFcSolve } from '../support/fc-solve';
import { percentile } from '../support/figures';
import { peerVerdicts } from '../support/oracles';

const LIMIT_MS = 1000;
const QUICK_MS = 100;
/** Far from the deals that the weights were tuned on and that the survey counts. */
const FIRST_DEAL = 2_000_000_000;

const TARGETS = [
  { game: 'klondike-draw-3', percent: 97, quickPercent: 88 },
  { game: 'klondike', percent: 98 },
  { game: 'klondike-vegas', percent: 80 },
  { game: 'trigon', percent: 100 },
  { game: 'freecell', percent: 100, longestMedian: 120, fcSolve: ['-l', 'looking-glass'] },
  { game: 'bakers-game', percent: 98, fcSolve: ['--game', 'bakers_game'] },
  { game: 'golf', percent: 95 },
  { game: 'black-hole', percent: 90 },
];

const { values: flags } = parseArgs({
  options: { deals: { type: 'string' }, games: { type: 'string' } },
});
const targets = TARGETS.filter(({ game }) => flags.games?.split(',').includes(game) ?? true);

const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function numberedLines(game, count) {
  const ruleset = rulesetOf(game);
  return Array.from({ length: count }, (_, index) => ({
    game,
    ...spellDeal(ruleset, numberedDeal(ruleset, FIRST_DEAL + index)),
  }));
}

function runBaize(deals) {
  const input = deals.map((deal) => JSON.stringify(deal)).join('\n');
  const command = ['out/cli/baize.js', 'solve', '--ms', String(LIMIT_MS)];
  const run = spawnSync(process.execPath, command, { input, encoding: 'utf8', maxBuffer: 1e9 });
  if (run.status !== 0) throw new Error(`baize solve failed: ${run.stderr}`);
  return parseLines(run.stdout);
}

const share = (answers, ms) =>
  (100 * answers.filter((each) => each.verdict !== 'unknown' && each.ms <= ms).length) /
  answers.length;

function medianLine(answers) {
  const wins = answers.filter(({ verdict }) => verdict === 'winnable');
  const lengths = wins.map(({ moves }) => moves.length);
  return percentile(lengths, 50);
}

function describe(name, answers) {
  const times = answers.map(({ ms }) => ms);
  return (
    `  ${name.padEnd(24)}${share(answers, LIMIT_MS).toFixed(1).padStart(5)}% in 1 s, ` +
    `${share(answers, QUICK_MS).toFixed(1).padStart(5)}% in 100 ms, ` +
    `median ${percentile(times, 50).toFixed(1)} ms` +
    (answers[0].moves ? `, median line ${medianLine(answers)}` : '')
  );
}

function isWrong(deal, { verdict, moves }, peer) {
  if (verdict === 'winnable') return !isWon(unwrap(readPositionLine({ ...deal, moves })).position);
  return verdict === 'unwinnable' && [deal.verdict, peer?.verdict].includes('winnable');
}

function measure(target, kind, deals) {
  const answers = runBaize(deals);
  const live = target.fcSolve && hasFcSolve() ? runFcSolve(target.fcSolve, deals, LIMIT_MS) : [];
  const wrong = deals.filter((deal, index) => isWrong(deal, answers[index], live[index]));
  const isMet =
    share(answers, LIMIT_MS) >= target.percent &&
    share(answers, QUICK_MS) >= (target.quickPercent ?? 0) &&
    medianLine(answers) <= (target.longestMedian ?? Infinity) &&
    wrong.length === 0;
  const goal = [
    `${target.percent}% in 1 s`,
    target.quickPercent && `${target.quickPercent}% in 100 ms`,
    target.longestMedian && `median line at most ${target.longestMedian}`,
  ].filter(Boolean);
  console.log(
    `${target.game}, ${deals.length} ${kind} deals, ${wrong.length} wrong. ` +
      `Target: ${goal.join(', ')}, ${isMet ? 'met' : 'MISSED'}.`,
  );
  console.log(describe('Baize', answers));
  if (live.length > 0) console.log(describe('fc-solve, this run', live));
  for (const peer of new Set<string>(deals.flatMap((deal) => Object.keys(deal.peerMs ?? {})))) {
    const recorded = deals.map(({ peerMs }) => ({ ms: peerMs[peer] ?? Infinity }));
    console.log(describe(`${peer}, recorded`, recorded));
  }
  deals.forEach(({ id, verdict }, index) => {
    if (verdict !== 'unwinnable' || answers[index].verdict !== 'winnable') return;
    console.log(`  ${id} is recorded as lost, but its line replays.`);
  });
  if (wrong.length > 0) process.exitCode = 1;
}

const numbered = Number(flags.deals ?? 0);
if (!hasFcSolve()) console.log('fc-solve is not installed: skipping it.');
for (const target of targets) {
  measure(target, 'recorded', peerVerdicts(target.game));
  if (numbered > 0) measure(target, 'numbered', numberedLines(target.game, numbered));
}
