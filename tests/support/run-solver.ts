// The built `baize solve`, as the benchmarks run it.
import { spawnSync } from 'node:child_process';
import { readPositionLine } from '#shared/games/position-line';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { spellDeal } from '#shared/rules/deal-cards';
import { isWon } from '#shared/rules/goal';
import { rulesetOf } from './arrange';

export const LIMIT_MS = 1000;
/** Far from the deals that the solver was tuned on and that the survey counts. */
const FIRST_DEAL = 2_000_000_000;

export const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export function numberedLines(game, count) {
  const ruleset = rulesetOf(game);
  return Array.from({ length: count }, (_, index) => ({
    game,
    ...spellDeal(ruleset, numberedDeal(ruleset, FIRST_DEAL + index)),
  }));
}

export function runBaize(deals) {
  const input = deals.map((deal) => JSON.stringify(deal)).join('\n');
  const command = ['out/cli/baize.js', 'solve', '--ms', String(LIMIT_MS)];
  const run = spawnSync(process.execPath, command, { input, encoding: 'utf8', maxBuffer: 1e9 });
  if (run.status !== 0) throw new Error(`baize solve failed: ${run.stderr}`);
  return parseLines(run.stdout);
}

/** The percentage that were decided in time. */
export const share = (answers, ms) =>
  (100 * answers.filter((each) => each.verdict !== 'unknown' && each.ms <= ms).length) /
  answers.length;

export function isWrong(deal, { verdict, moves }, peer?) {
  if (verdict === 'winnable') return !isWon(unwrap(readPositionLine({ ...deal, moves })).position);
  return verdict === 'unwinnable' && [deal.verdict, peer?.verdict].includes('winnable');
}
