import type { Dropped, Solution, WayBack } from '#shared/bridge/assist';
import type { Handlers } from '#shared/bridge/contract';
import { message } from '#shared/messages/message';
import { fail, succeed, type Failure, type Result } from '#shared/result';
import type { Move } from '#shared/rules/move';
import { formatMove } from '#shared/rules/notation';
import { leadsTo, type Path } from '#shared/solver/path';
import type { Core } from '../core';
import { explainFailure } from '../solver/failure';
import type { Attempt } from '../table/attempt';
import { isFinished } from '../table/goal';
import { undoTo } from '../table/help-taken';
import type { Table } from '../table/table';
import { takeTurn } from '../table/turns';
import { pathOf, type Analyst } from './analyst';
import { explainLoss } from './explain-loss';
import type { Hinting } from './hinting';
import { findLastWinnable } from './way-back';

const SOLUTION_MS = 15_000;
/** For a neater win than one that is already known. */
const NEATER_MS = 1000;

type Question =
  | 'hint'
  | 'nextHint'
  | 'playHint'
  | 'takeMeBack'
  | 'explainLoss'
  | 'findSolution'
  | 'playSolutionMove'
  | 'stopAsking';

const spell = ({ play }: Attempt, move: Move) => formatMove(play.position.ruleset.piles, move);

function refuseUnlessInPlay({ attempt, paused }: Table): Failure | undefined {
  if (paused) return fail(message('table-is-paused'));
  if (!isFinished(attempt)) return undefined;
  return fail(message(attempt.extra ? 'challenge-is-met' : 'table-is-won'));
}

/** Help that sees every card tells only of winning, which would mislead about any other goal. */
export const refuseSolver = (table: Table): Failure | undefined =>
  table.attempt.extra ? fail(message('challenge-no-solver')) : refuseUnlessInPlay(table);

/** What the player asks of the solver, one question at a time. Any move drops the question. */
export class Questions {
  private asking = new AbortController();
  private shown: { attempt: Attempt; win: Path } | undefined;

  constructor(
    private readonly core: Core,
    private readonly hinting: Hinting,
    private readonly analyst: Analyst,
    private readonly markAssisted: () => void,
  ) {
    core.table.listen((_, cause) => cause !== 'status' && this.drop());
  }

  drop(): void {
    this.asking.abort();
    this.hinting.stopDrawing();
  }

  calls(): Handlers<Question> {
    return {
      hint: () =>
        this.ask(refuseUnlessInPlay, (attempt, signal) => this.hinting.hint(attempt, signal)),
      nextHint: () =>
        this.ask(refuseUnlessInPlay, (attempt, signal) => this.hinting.next(attempt, signal)),
      playHint: () => refuseUnlessInPlay(this.core.table) ?? this.hinting.play(),
      takeMeBack: () => this.ask(refuseSolver, (attempt, signal) => this.takeBack(attempt, signal)),
      explainLoss: () =>
        this.ask(refuseSolver, (attempt, signal) => explainLoss(attempt, this.analyst, signal)),
      findSolution: () =>
        this.ask(refuseSolver, (attempt, signal) => this.findSolution(attempt, signal)),
      playSolutionMove: () => this.playSolutionMove(),
      stopAsking: () => {
        this.drop();
        return succeed(null);
      },
    };
  }

  private async ask<Answer>(
    refuse: (table: Table) => Failure | undefined,
    answer: (attempt: Attempt, signal: AbortSignal) => Promise<Answer>,
  ): Promise<Result<Answer | Dropped>> {
    const { table } = this.core;
    const refusal = refuse(table);
    if (refusal) return refusal;
    this.drop();
    const { signal } = (this.asking = new AbortController());
    try {
      return succeed(await answer(table.attempt, signal));
    } catch (error) {
      if (signal.aborted) return succeed({ kind: 'dropped' });
      return fail(explainFailure(error));
    }
  }

  private async takeBack(attempt: Attempt, signal: AbortSignal): Promise<WayBack> {
    const { table, host } = this.core;
    const turns = attempt.play.history;
    const last = await findLastWinnable(turns, (path, ms) =>
      this.analyst.judge(attempt, path, { ms, urgency: 'asked', signal }),
    );
    signal.throwIfAborted();
    if (last.kind !== 'not-found') this.markAssisted();
    if (last.kind !== 'found') return last;
    const { cursor, blame } = last;
    undoTo(attempt, cursor);
    host.emit('table', table.commit('undo'));
    return {
      kind: 'rewound',
      movesBack: turns.slice(cursor).flat().length,
      lostBy: blame && { move: spell(attempt, turns[cursor][0]), blame },
    };
  }

  private async findSolution(attempt: Attempt, signal: AbortSignal): Promise<Solution> {
    const path = pathOf(attempt);
    const findings = this.analyst.findingsFor(attempt);
    const effort = { ms: SOLUTION_MS, urgency: 'asked', signal } as const;
    const verdict = await this.analyst.judge(attempt, path, effort);
    if (findings.winThrough(path)?.isSolvers === false) {
      await this.analyst.search(attempt, path, { ...effort, ms: NEATER_MS });
    }
    signal.throwIfAborted();
    if (verdict === 'unknown') return { kind: 'not-found' };
    this.markAssisted();
    const win = findings.winThrough(path)?.path;
    if (!win) return { kind: 'lost' };
    this.shown = { attempt, win };
    return { kind: 'line', moves: win.slice(path.length).map((move) => spell(attempt, move)) };
  }

  private playSolutionMove() {
    const { table } = this.core;
    if (table.paused) return fail(message('table-is-paused'));
    const path = pathOf(table.attempt);
    const win = this.shown?.attempt === table.attempt ? this.shown.win : [];
    const isOnLine = win.length > path.length && leadsTo(path, win);
    if (!isOnLine) return fail(message('table-off-the-solution'));
    return succeed(takeTurn(table, [win[path.length]], ['solver']));
  }
}
