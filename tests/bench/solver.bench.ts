// The share of deals decided within a second on one thread, through the built `baize solve`.
// `--deals N` also tries N numbered deals of each game.
import { parseArgs } from 'node:util';
import { hasFcSolve, runFcSolve } from '../support/fc-solve';
import { percentile } from '../support/figures';
import { peerVerdicts } from '../support/oracles';
import { isWrong, LIMIT_MS, numberedLines, runBaize, share } from '../support/run-solver';

const QUICK_MS = 100;

const TARGETS = [
  { game: 'klondike-draw-3', percent: 98, quickPercent: 88 },
  { game: 'klondike', percent: 98 },
  { game: 'klondike-vegas', percent: 98 },
  { game: 'trigon', percent: 100 },
  { game: 'freecell', percent: 100, longestMedian: 120, fcSolve: ['-l', 'looking-glass'] },
  { game: 'bakers-game', percent: 98, fcSolve: ['--game', 'bakers_game'] },
  { game: 'golf', percent: 98 },
  { game: 'black-hole', percent: 98 },
];

const { values: flags } = parseArgs({
  options: { deals: { type: 'string' }, games: { type: 'string' } },
  strict: false,
});
const named = typeof flags.games === 'string' ? flags.games.split(',') : undefined;
const targets = TARGETS.filter(({ game }) => named?.includes(game) ?? true);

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
