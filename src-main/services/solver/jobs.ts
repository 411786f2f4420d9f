import { makeMove } from '#shared/rules/make-move';
import type { Move } from '#shared/rules/move';
import { openingPosition } from '#shared/rules/opening';
import type { Position } from '#shared/rules/position';
import { compile, type Ruleset } from '#shared/rules/ruleset';
import type { Rules } from '#shared/rules/vocabulary';
import { gradeDeal } from '#shared/solver/grade';
import { Hinter } from '#shared/solver/hints/hinter';
import { mendLine } from '#shared/solver/mend-line';
import { sharedLength } from '#shared/solver/path';
import { solve } from '#shared/solver/solve';
import type { Answers, GameLine, Job } from './protocol';

/** Runs one thread's jobs, and holds what one job can save the next. */
export class JobRunner {
  private readonly hinter = new Hinter();
  private game: { key: string; ruleset: Ruleset } | undefined;

  run(job: Job, shouldStop: () => boolean): Answers[Job['kind']] {
    const ruleset = this.rulesetOf(job.rules);
    switch (job.kind) {
      case 'hint':
        return this.hinter.hint(ruleset, job.deal, job.moves, job.autoMove);
      case 'grade':
        return gradeDeal(ruleset, job.deal, { ms: job.ms, shouldStop });
      case 'decide': {
        const limits = { ms: job.ms, maxNodes: job.maxNodes, shouldStop, shorten: false };
        return solve(positionAfter(ruleset, job, job.moves), limits).verdict;
      }
      case 'solve': {
        const position = positionAfter(ruleset, job, job.moves);
        const moves = job.guide && followGuide(job, job.guide, position);
        return moves ? { verdict: 'winnable', moves } : solve(position, { ms: job.ms, shouldStop });
      }
    }
  }

  /** Each message brings a fresh copy of the rules, but the solver's tables go by identity. */
  private rulesetOf(rules: Rules): Ruleset {
    const key = JSON.stringify(rules);
    if (this.game?.key !== key) this.game = { key, ruleset: compile(rules) };
    return this.game.ruleset;
  }
}

function positionAfter(ruleset: Ruleset, { deal }: GameLine, moves: readonly Move[]): Position {
  const position = openingPosition(ruleset, deal);
  for (const move of moves) makeMove(position, move);
  return position;
}

function followGuide(line: GameLine, guide: readonly Move[], position: Position) {
  const shared = sharedLength(line.moves, guide);
  const parting = positionAfter(position.ruleset, line, guide.slice(0, shared));
  return mendLine(parting, guide.slice(shared), position);
}
