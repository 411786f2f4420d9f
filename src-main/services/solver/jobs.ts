import { positionAt, type Line } from '#shared/review/line';
import { blameOf, judgeTry } from '#shared/review/second-look';
import type { Move } from '#shared/rules/move';
import type { Position } from '#shared/rules/position';
import { compile, type Ruleset } from '#shared/rules/ruleset';
import type { Rules } from '#shared/rules/vocabulary';
import { gradeDeal } from '#shared/solver/grade';
import { Hinter, otherHints, rulesToAdviseBy } from '#shared/solver/hints/hinter';
import { mendLine } from '#shared/solver/mend-line';
import { sharedLength } from '#shared/solver/path';
import { solve } from '#shared/solver/solve';
import type { Answers, Job } from './protocol';
import { ReviewJobs } from './review-jobs';

/** Runs one thread's jobs, and holds what one job can save the next. */
export class JobRunner {
  private readonly hinter = new Hinter();
  private readonly reviews = new ReviewJobs();
  private game: { key: string; ruleset: Ruleset } | undefined;

  run(job: Job, shouldStop: () => boolean): Answers[Job['kind']] {
    const ruleset = this.rulesetOf(job.rules);
    const line = { ruleset, deal: job.deal, moves: job.moves };
    switch (job.kind) {
      case 'review':
        return this.reviews.continue({ ...line, goal: job.goal }, job.origins, job.looksBack);
      case 'try':
        return judgeTry({ ...line, goal: job.goal }, job.at, job.better, job.cost);
      case 'blame':
        return blameOf(line);
      case 'hint':
        return this.hinter.hint(ruleset, job.deal, job.moves, job.autoMove);
      case 'otherHints':
        return otherHints(rulesToAdviseBy(ruleset, job.autoMove), job.deal, job.moves, job.best);
      case 'grade':
        return gradeDeal(ruleset, job.deal, { ms: job.ms, shouldStop });
      case 'decide': {
        const limits = { ms: job.ms, maxNodes: job.maxNodes, shouldStop, shorten: false };
        return solve(positionAt(line), limits).verdict;
      }
      case 'solve': {
        const position = positionAt(line);
        const moves = job.guide && followGuide(line, job.guide, position);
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

function followGuide(line: Line, guide: readonly Move[], position: Position) {
  const shared = sharedLength(line.moves, guide);
  const parting = positionAt(line, shared);
  return mendLine(parting, guide.slice(shared), position);
}
