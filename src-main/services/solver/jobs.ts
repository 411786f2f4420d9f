import { makeMove } from '#shared/rules/make-move';
import type { Move } from '#shared/rules/move';
import { openingPosition } from '#shared/rules/opening';
import type { Position } from '#shared/rules/position';
import { compile, type Ruleset } from '#shared/rules/ruleset';
import type { Rules } from '#shared/rules/vocabulary';
import { gradeDeal } from '#shared/solver/grade';
import { hintFor } from '#shared/solver/hints/hint';
import { mendLine } from '#shared/solver/mend-line';
import { sharedLength } from '#shared/solver/path';
import { solve } from '#shared/solver/solve';
import type { Answers, Job, GameLine } from './protocol';

let latest: { key: string; ruleset: Ruleset } | undefined;

/** Each message brings a fresh copy of the rules, but the solver's tables go by identity. */
function rulesetOf(rules: Rules): Ruleset {
  const key = JSON.stringify(rules);
  if (latest?.key !== key) latest = { key, ruleset: compile(rules) };
  return latest.ruleset;
}

function positionAfter({ rules, deal }: GameLine, moves: readonly Move[]): Position {
  const position = openingPosition(rulesetOf(rules), deal);
  for (const move of moves) makeMove(position, move);
  return position;
}

function followGuide(line: GameLine, guide: readonly Move[], position: Position) {
  const shared = sharedLength(line.moves, guide);
  return mendLine(positionAfter(line, guide.slice(0, shared)), guide.slice(shared), position);
}

export function runJob(job: Job, shouldStop: () => boolean): Answers[Job['kind']] {
  switch (job.kind) {
    case 'hint':
      return hintFor(rulesetOf(job.rules), job.deal, job.moves, job.autoMove);
    case 'grade':
      return gradeDeal(rulesetOf(job.rules), job.deal, { ms: job.ms, shouldStop });
    case 'solve': {
      const position = positionAfter(job, job.moves);
      const moves = job.guide && followGuide(job, job.guide, position);
      return moves ? { verdict: 'winnable', moves } : solve(position, { ms: job.ms, shouldStop });
    }
  }
}
