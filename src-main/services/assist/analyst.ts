import type { Move } from '#shared/rules/move';
import type { Path } from '#shared/solver/path';
import type { Verdict } from '#shared/solver/solution';
import type { GameLine } from '../solver/protocol';
import type { SolverThread, Urgency } from '../solver/solver-thread';
import type { Attempt } from '../table/attempt';
import { Findings } from './findings';

export interface Effort {
  ms: number;
  urgency: Urgency;
  signal: AbortSignal;
}

export const pathOf = ({ play }: Attempt): Move[] => play.history.flat();

export const gameLineOf = ({ play }: Attempt, moves: Path): GameLine => ({
  rules: play.position.ruleset.rules,
  deal: play.deal,
  moves,
});

/** Judges an attempt's positions with every card in sight, and searches for nothing twice. */
export class Analyst {
  private readonly listeners: (() => void)[] = [];
  /** By the deal's cards, which a restart shares with the attempt before it. */
  private readonly findings = new WeakMap<object, Findings>();

  constructor(private readonly solver: SolverThread) {}

  /** The listener is told whenever a search has proven something. */
  listen(listener: () => void): void {
    this.listeners.push(listener);
  }

  findingsFor({ play }: Attempt): Findings {
    if (!this.findings.has(play.deal)) this.findings.set(play.deal, new Findings());
    return this.findings.get(play.deal)!;
  }

  async judge(attempt: Attempt, path: Path, effort: Effort): Promise<Verdict> {
    const findings = this.findingsFor(attempt);
    if (findings.verdictAt(path) === 'unknown') {
      await this.search(attempt, path, effort, findings.nearestWin(path));
    }
    return findings.verdictAt(path);
  }

  /** Whether the last move of `path` was wrong on the cards seen before it. */
  blame(attempt: Attempt, path: Path, signal: AbortSignal) {
    return this.solver.run({ kind: 'blame', ...gameLineOf(attempt, path) }, 'asked', signal);
  }

  async search(attempt: Attempt, path: Path, effort: Effort, guide?: Path): Promise<void> {
    const { ms, urgency, signal } = effort;
    const job = { kind: 'solve', ...gameLineOf(attempt, path), ms, guide } as const;
    const answer = await this.solver.run(job, urgency, signal);
    if (answer.verdict === 'unknown') return;
    const findings = this.findingsFor(attempt);
    if (answer.verdict === 'winnable') findings.addWin(path, answer.moves);
    else findings.addLoss(path);
    for (const listener of this.listeners) listener();
  }
}
