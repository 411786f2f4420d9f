import type { Emit } from '#shared/bridge/contract';
import type { TableUpdate, TableView } from '#shared/bridge/table';
import { finishingLine } from '#shared/play/finish';
import { positionView } from '#shared/play/position-view';
import type { Frame } from '#shared/play/view';
import { isWon } from '#shared/rules/goal';
import { toGoAtFirst, type Attempt, type Slot } from './attempt';
import { DeadEndWatch } from './dead-end-watch';
import type { SavedGames } from './saved-game';

/** So that a killed process loses little of the time spent thinking. */
const CLOCK_SAVE_MS = 10_000;

/**
 * Hears of a slot after each save, and also when it is loaded. A crash can fall between a save
 * and its listeners, so what they do must be safe to do again.
 */
export type SlotListener = (slot: Slot, cause: TableUpdate['cause']) => void;

/** The game on the table: keeps its clock, saves each change, and shows it. */
export class Table {
  slot: Slot;
  paused = false;
  private visible = false;
  private readonly saves: SavedGames;
  private readonly now: () => number;
  private readonly listeners: SlotListener[] = [];
  private readonly deadEnd: DeadEndWatch;
  private clockSaver: NodeJS.Timeout | undefined;

  constructor(slot: Slot, saves: SavedGames, now: () => number, emit: Emit) {
    this.slot = slot;
    this.saves = saves;
    this.now = now;
    this.deadEnd = new DeadEndWatch(() => emit('table', this.show('status')));
    this.deadEnd.watch(slot.current.play.position);
  }

  get attempt(): Attempt {
    return this.slot.current;
  }

  /** The listener hears of the present slot at once. */
  listen(listener: SlotListener): void {
    this.listeners.push(listener);
    listener(this.slot, 'resume');
  }

  /** Puts another slot on the table, or the same one with other attempts in it. */
  lay(slot: Slot, cause: 'deal' | 'resume'): TableUpdate {
    const leaving = this.slot;
    const wasRunning = leaving.current.clock.isRunning;
    leaving.current.clock.setRunning(false);
    if (wasRunning && leaving.name !== slot.name) this.saves.save(leaving);
    this.slot = slot;
    this.paused = false;
    return this.commit(cause);
  }

  /** To be called after any change to the attempt. It is on disk before this returns. */
  commit(cause: TableUpdate['cause'], steps: Frame[] = []): TableUpdate {
    const { attempt, slot } = this;
    const { play } = attempt;
    if (!play.isUntouched) {
      attempt.startedAt ??= this.now();
      slot.previous = undefined;
    }
    if (isWon(play.position)) attempt.wonAt ??= this.now();
    this.runClock();
    this.saves.save(slot);
    if (cause !== 'status') this.deadEnd.watch(play.position);
    for (const listener of this.listeners) listener(slot, cause);
    return this.show(cause, steps);
  }

  setPaused(paused: boolean): TableUpdate {
    this.paused = paused && !isWon(this.attempt.play.position);
    return this.afterClockChange();
  }

  setVisible(visible: boolean): TableUpdate {
    this.visible = visible;
    return this.afterClockChange();
  }

  show(cause: TableUpdate['cause'], steps: Frame[] = []): TableUpdate {
    return { cause, steps, view: this.view() };
  }

  close(): void {
    this.deadEnd.stop();
    this.setVisible(false);
  }

  private afterClockChange(): TableUpdate {
    const { clock } = this.attempt;
    const wasRunning = clock.isRunning;
    this.runClock();
    if (wasRunning && !clock.isRunning) this.saves.save(this.slot);
    return this.show('status');
  }

  private runClock(): void {
    const { play, clock } = this.attempt;
    clock.setRunning(this.visible && !this.paused && !play.isUntouched && !isWon(play.position));
    clearInterval(this.clockSaver);
    if (!clock.isRunning) return;
    this.clockSaver = setInterval(() => this.saves.save(this.slot), CLOCK_SAVE_MS).unref();
  }

  private view(): TableView {
    const { id, game, houseRules, deal, daily, play, clock, assisted } = this.attempt;
    const unwon = this.deadEnd.isStuck ? 'stuck' : 'playing';
    return {
      ...positionView(play.position, toGoAtFirst(play)),
      attempt: id,
      game: game.id,
      houseRules,
      deal,
      daily,
      status: isWon(play.position) ? 'won' : unwon,
      moveCount: play.history.flat().length,
      elapsedMs: clock.read(),
      clockRunning: clock.isRunning,
      paused: this.paused,
      assisted,
      canUndo: play.cursor > 0 || this.slot.previous !== undefined,
      canRedo: play.canRedo,
      canFinish: finishingLine(play.position) !== undefined,
    };
  }
}
