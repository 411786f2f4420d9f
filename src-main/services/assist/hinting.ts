import { setTimeout as sleep } from 'node:timers/promises';
import type { HintAnswer, HintedMove } from '#shared/bridge/assist';
import type { TableUpdate } from '#shared/bridge/table';
import { message, type Message } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';
import { STOCK_MOVE, type Move } from '#shared/rules/move';
import { formatMove } from '#shared/rules/notation';
import type { Hint } from '#shared/solver/hints/hinter';
import type { Core } from '../core';
import type { SolverThread } from '../solver/solver-thread';
import type { Attempt } from '../table/attempt';
import { autoMoveIn, isFinished } from '../table/goal';
import { noteHint } from '../table/help-taken';
import { takeHintedTurn } from '../table/turns';
import { gameLineOf, pathOf } from './analyst';

/** Long enough to read a card that has not been seen before. */
const MS_PER_NEW_CARD = { relaxed: 550, normal: 380, fast: 240, instant: 120 };

/** The hints for the game on the table, and the runs of draws that they advise. */
export class Hinting {
  /** For the position on the table. */
  private shown: Hint | undefined;
  /** Best first, once another has been asked for. */
  private ranked: Hint[] | undefined;
  private drawing = new AbortController();
  /** The reasons for putting a move off that have been given: each once, whatever the card. */
  private readonly told = new WeakMap<Attempt, Set<string>>();

  constructor(
    private readonly core: Core,
    private readonly solver: SolverThread,
  ) {
    core.table.listen((slot, cause) => {
      if (cause !== 'status') this.shown = this.ranked = undefined;
      if (cause !== 'status' || slot.pause) this.stopDrawing();
    });
  }

  async hint(attempt: Attempt, signal: AbortSignal): Promise<HintAnswer> {
    const hint = await this.think(attempt, signal);
    this.ranked = undefined;
    return hint ? this.show(attempt, hint) : { kind: 'none' };
  }

  /** The next best after the one on show, and after the last the best again. */
  async next(attempt: Attempt, signal: AbortSignal): Promise<HintAnswer> {
    const { shown } = this;
    if (!shown) return this.hint(attempt, signal);
    if (!this.ranked) {
      const job = { kind: 'otherHints', best: shown.move, ...this.questionAbout(attempt) } as const;
      const others = await this.solver.run(job, 'hint', signal);
      signal.throwIfAborted();
      this.ranked = [shown, ...others];
    }
    const count = this.ranked.length;
    const index = (this.ranked.indexOf(shown) + 1) % count;
    return { ...this.show(attempt, this.ranked[index]), rank: { place: index + 1, count } };
  }

  /** Makes the whole of the hint on show as one turn. Draws into unseen cards follow one by one. */
  play(): Result<TableUpdate> {
    const { shown } = this;
    const { table, settings } = this.core;
    if (!shown) return fail(message('hint-is-stale'));
    const moves = shown.run ? [shown.move] : shown.moves;
    const update = takeHintedTurn(table, settings.current.autoMove, moves);
    // A failure of the solver only ends the run: the next hint will report it.
    if (shown.run) this.drawOn(table.attempt, shown).catch(() => {});
    return succeed(update);
  }

  stopDrawing(): void {
    this.drawing.abort();
  }

  /** For as long as the hint stays the same, and the player does nothing else. */
  private async drawOn(attempt: Attempt, { run }: Hint): Promise<void> {
    const { table, settings, host } = this.core;
    while (!isFinished(attempt)) {
      const { signal } = (this.drawing = new AbortController());
      const pause = sleep(MS_PER_NEW_CARD[settings.current.animationSpeed], undefined, { signal });
      const [next] = await Promise.all([this.think(attempt, signal), pause]);
      signal.throwIfAborted();
      if (next?.run !== run) return;
      host.emit('table', takeHintedTurn(table, settings.current.autoMove, [STOCK_MOVE], true));
    }
  }

  private async think(attempt: Attempt, signal: AbortSignal): Promise<Hint | null> {
    const job = { kind: 'hint', ...this.questionAbout(attempt) } as const;
    const hint = await this.solver.run(job, 'hint', signal);
    signal.throwIfAborted();
    return hint;
  }

  private questionAbout(attempt: Attempt) {
    const autoMove = autoMoveIn(attempt, this.core.settings.current.autoMove);
    return { autoMove, ...gameLineOf(attempt, pathOf(attempt)) };
  }

  private show(attempt: Attempt, hint: Hint): HintedMove {
    const { table, host } = this.core;
    const spell = (move: Move) => formatMove(attempt.play.position.ruleset.piles, move);
    this.shown = hint;
    noteHint(attempt, hint.move);
    table.store(table.slot);
    const putOff = hint.putOff && this.unlessTold(attempt, hint.putOff);
    return {
      kind: 'move',
      move: spell(hint.move),
      moves: hint.moves.map(spell),
      reason: host.words.format(hint.reason),
      ...(hint.run && { drawsOn: true }),
      ...(hint.isWeaker && { isWeaker: true }),
      ...(putOff && { putOff: host.words.format(putOff) }),
    };
  }

  private unlessTold(attempt: Attempt, why: Message): Message | undefined {
    const told = this.told.get(attempt) ?? new Set();
    if (told.has(why.id)) return undefined;
    this.told.set(attempt, told.add(why.id));
    return why;
  }
}
