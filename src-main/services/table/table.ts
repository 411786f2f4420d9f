import type { Emit } from '#shared/bridge/contract';
import type { TableUpdate, TableView } from '#shared/bridge/table';
import type { Game } from '#shared/games/game';
import { planGame } from '#shared/layout/game-plan';
import { positionView } from '#shared/play/position-view';
import type { Frame } from '#shared/play/view';
import { hasBegun, isInProgress, type Attempt } from './attempt';
import { DeadEndWatch } from './dead-end-watch';
import { extraViewOf, finishOf, isFinished } from './goal';
import { scoreOf } from './help-taken';
import type { SavedGames } from './saved-game';
import { NOTHING_LEFT, slotLeft, type Slot } from './slot';

/** So that a killed process loses little of the time spent thinking. */
const CLOCK_SAVE_MS = 10_000;

/**
 * Hears of a slot after each save, and also when it is loaded. A crash can fall between a save
 * and its listeners, so what they do must be safe to do again.
 */
export type SlotListener = (slot: Slot, cause: TableUpdate['cause']) => void;

/** The game on the table: keeps its clock, saves each change, and shows it. */
export class Table {
  private visible = false;
  private readonly listeners: SlotListener[] = [];
  private readonly deadEnd: DeadEndWatch;
  private clockSaver: NodeJS.Timeout | undefined;

  constructor(
    public slot: Slot,
    private readonly saves: SavedGames,
    private readonly now: () => number,
    private readonly emit: Emit,
    /** The last that was on the table other than as a daily challenge. */
    private readonly lastGame: () => Game,
  ) {
    this.deadEnd = new DeadEndWatch(() => emit('table', this.show('status')));
    this.deadEnd.watch(slot.current);
  }

  get attempt(): Attempt {
    return this.slot.current;
  }

  get paused(): boolean {
    return this.slot.pause !== undefined;
  }

  /** On the table or off it. */
  slotNamed(name: string): Slot | undefined {
    return name === this.slot.name ? this.slot : this.saves.load(name);
  }

  slots(): Slot[] {
    return [...new Set([...this.saves.names(), this.slot.name])].flatMap(
      (name) => this.slotNamed(name) ?? [],
    );
  }

  /** The listener hears of the present slot at once. */
  listen(listener: SlotListener): void {
    this.listeners.push(listener);
    listener(this.slot, 'resume');
  }

  /** Puts another slot on the table, or the same one with other attempts in it. */
  lay(slot: Slot, cause: 'deal' | 'resume'): TableUpdate {
    const leaving = this.slot;
    leaving.current.clock.setRunning(false);
    if (leaving.name !== slot.name) this.saves.save({ ...leaving, ...NOTHING_LEFT });
    this.slot = slot;
    return this.commit(cause);
  }

  /** Saves a changed slot where it lies. If that is on the table, every page is told. */
  store(slot: Slot): void {
    if (slot.name !== this.slot.name) return this.saves.save(slot);
    if (slot.current !== this.attempt) return this.emit('table', this.lay(slot, 'resume'));
    this.slot = slot;
    this.emit('table', this.commit('status'));
  }

  /** To be called after any change to the attempt. It is saved before this returns. */
  commit(cause: TableUpdate['cause'], steps: Frame[] = []): TableUpdate {
    const { attempt, slot } = this;
    if (isFinished(attempt)) {
      attempt.wonAt ??= this.now();
      attempt.startedAt ??= attempt.wonAt;
    }
    if (hasBegun(attempt)) Object.assign(slot, NOTHING_LEFT, { previous: undefined });
    this.runClock();
    this.saves.save(slot);
    if (cause !== 'status') this.deadEnd.watch(attempt);
    for (const listener of this.listeners) listener(slot, cause);
    return this.show(cause, steps);
  }

  /** To be called before committing a move that the player made. */
  begin(): void {
    this.attempt.startedAt ??= this.now();
  }

  setPaused(paused: boolean): TableUpdate {
    if (paused === this.paused || isFinished(this.attempt)) return this.show('status');
    this.slot.pause = paused ? {} : undefined;
    return this.commit('status');
  }

  setVisible(visible: boolean): TableUpdate {
    const { clock } = this.attempt;
    const wasRunning = clock.isRunning;
    this.visible = visible;
    this.runClock();
    if (wasRunning && !clock.isRunning) this.saves.save(this.slot);
    return this.show('status');
  }

  show(cause: TableUpdate['cause'], steps: Frame[] = []): TableUpdate {
    return {
      cause,
      steps,
      view: this.view(),
      plan: planGame(this.attempt.play.position.ruleset.rules),
    };
  }

  close(): void {
    this.deadEnd.stop();
    this.setVisible(false);
  }

  /** The first win stops it for good, even if that is undone: its time is the one on record. */
  private runClock(): void {
    const { clock } = this.attempt;
    clock.setRunning(this.visible && !this.paused && isInProgress(this.attempt));
    clearInterval(this.clockSaver);
    if (!clock.isRunning) return;
    this.clockSaver = setInterval(() => this.saves.save(this.slot), CLOCK_SAVE_MS).unref();
  }

  private view(): TableView {
    const { previous } = this.slot;
    const { id, game, houseRules, deal, daily, play, clock, assisted, hints, undos } = this.attempt;
    const extra = extraViewOf(this.attempt, this.deadEnd.isStuck);
    const unwon = this.deadEnd.isStuck || extra?.progress.state === 'lost' ? 'stuck' : 'playing';
    return {
      ...positionView(play.position, play.scorecard),
      score: scoreOf(this.attempt),
      attempt: id,
      game: game.id,
      revision: game.revision,
      houseRules,
      deal,
      daily,
      extra,
      ...(extra?.progress.state === 'met' && { moves: [] }),
      leftGame: daily === null ? null : this.lastGame().id,
      status: isFinished(this.attempt) ? 'won' : unwon,
      moveCount: play.history.flat().length,
      elapsedMs: clock.read(),
      clockRunning: clock.isRunning,
      paused: this.paused,
      assisted,
      hints,
      undos,
      canUndo: play.cursor > 0 || previous !== undefined || slotLeft(this.slot) !== undefined,
      canRedo: play.canRedo,
      canFinish: finishOf(this.attempt) !== undefined,
    };
  }
}
