import { signal } from '@preact/signals';
import type { TableChange } from '#shared/bridge/table';
import type { Game } from '#shared/games/game';
import { judge } from '#shared/lessons/judge';
import type { Lesson } from '#shared/lessons/lesson';
import { practiceDeal } from '#shared/lessons/practice-deal';
import type { Text } from '#shared/messages/message';
import { Practice } from '#shared/play/practice';
import type { Frame } from '#shared/play/view';
import type { Deal } from '#shared/rules/deal';
import type { TableListener } from '../../table/table-api';
import { viewOf } from '../records/seek';

const UNRECORDED = { daily: null, elapsedMs: 0, assisted: false, hints: null, undos: null };

/** Where the player has got to in a lesson: page 0 opens it, each step has one, and one ends it. */
export class Pupil implements TableListener {
  readonly page = signal(0);
  /** The step's move has been made. */
  readonly isDone = signal(false);
  readonly refusal = signal<Text | null>(null);
  readonly update = signal<TableChange>(undefined!);
  private readonly deals: Deal[];
  private practice: Practice;

  constructor(
    private readonly game: Game,
    readonly lesson: Lesson,
  ) {
    const dealt = lesson.steps.map(({ deal }) => deal);
    this.deals = dealt.length > 0 ? [...new Set(dealt)] : [practiceDeal(lesson.ruleset, 0)];
    this.practice = new Practice(lesson.ruleset, this.deals[0], []);
    this.show();
  }

  get lastPage(): number {
    return this.lesson.steps.length + 1;
  }

  private get step() {
    const page = this.page.value;
    return page > 0 ? this.lesson.steps.at(page - 1) : undefined;
  }

  turnTo(page: number): void {
    this.page.value = page;
    this.isDone.value = false;
    const start = page === 0 ? { deal: this.deals[0], line: [] } : this.step;
    if (start) this.practice = new Practice(this.lesson.ruleset, start.deal, start.line);
    this.show();
  }

  async play(move: string): Promise<boolean> {
    return this.take(move);
  }

  async tap(card: number): Promise<boolean> {
    return this.take(card);
  }

  refuse(reason: Text): void {
    this.refusal.value = reason;
  }

  celebrating(): void {}

  /** Before the first step and after the last, the cards may be tried freely. */
  private take(gesture: string | number): boolean {
    if (this.isDone.value) return false;
    const { step, practice } = this;
    const tried = practice.movesFor(gesture);
    const moves = step ? judge(step, practice.play.position, tried) : tried;
    if (moves.ok) {
      this.isDone.value = step !== undefined;
      this.show(practice.make(moves.value, 'off'));
    } else {
      this.refuse(moves.error);
    }
    return moves.ok;
  }

  private show(steps: Frame[] = []): void {
    const { play } = this.practice;
    const { id: variant, revision } = this.game;
    const deal = this.deals.indexOf(play.deal) + 1;
    const view = viewOf(play, { id: `lesson-${deal}`, variant, revision, deal, ...UNRECORDED });
    this.refusal.value = null;
    this.update.value = { cause: 'move', steps, view };
  }
}
