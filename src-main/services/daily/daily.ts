import { isDeepStrictEqual } from 'node:util';
import type { Handlers } from '#shared/bridge/contract';
import type { DailyCalendar, DailyDay } from '#shared/bridge/daily';
import type { TableUpdate } from '#shared/bridge/table';
import { datesIn, localDate, monthOf } from '#shared/daily/dates';
import { FIRST_DAILY, mergeProgress, streaksOf } from '#shared/daily/progress';
import { progressSchema, type Progress } from '#shared/daily/progress-schema';
import { asMoment } from '#shared/records/game-record';
import { message } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';
import type { Document, Format } from '../../storage/storage';
import type { Core } from '../core';
import { hasBegun, type Attempt } from '../table/attempt';
import { isUnfinished } from '../table/dealer';
import { dailySlotName } from '../table/slot';
import { challengeOn, SCHEDULED_REVISION } from './schedule';

/** One timer set for midnight would be thrown out by sleep, or by a change of the clock. */
const DATE_CHECK_MS = 20_000;

const FORMAT: Format<Progress> = {
  version: 1,
  title: message('file-daily'),
  merge: (held, arriving) => mergeProgress(arriving, held),
  schema: progressSchema,
};

export class DailyService {
  private readonly core: Core;
  private readonly document: Document<Progress>;
  private readonly dateWatch: NodeJS.Timeout;
  private loaded: Progress | undefined;

  constructor(core: Core) {
    this.core = core;
    this.document = core.storage.document('daily', FORMAT);
    core.storage.onArrival((names) => {
      if (!names.has('daily')) return;
      this.loaded = undefined;
      core.host.emit('daily', this.calendar());
    });
    core.table.listen(({ current }) => this.follow(current));
    let known = this.today();
    this.dateWatch = setInterval(() => {
      if (known === this.today()) return;
      known = this.today();
      core.host.emit('daily', this.calendar());
    }, DATE_CHECK_MS).unref();
  }

  get progress(): Progress {
    return (this.loaded ??= this.document.read() ?? {});
  }

  /** Safe to repeat. Tells how many of the days brought news. */
  merge(days: Progress): number {
    const held = this.progress;
    const merged = mergeProgress(held, days);
    const news = Object.keys(days).filter((date) => !isDeepStrictEqual(merged[date], held[date]));
    if (news.length === 0) return 0;
    this.loaded = merged;
    this.document.write(merged);
    this.core.host.emit('daily', this.calendar());
    return news.length;
  }

  /** Of the challenges that have been opened, those that are this deal. */
  datesOf(game: string, deal: number): string[] {
    return Object.entries(this.progress).flatMap(([date, day]) =>
      day.game === game && day.deal === deal ? [date] : [],
    );
  }

  calls(): Handlers<'dailyCalendar' | 'playDaily'> {
    return {
      dailyCalendar: ({ month }) => succeed(this.calendar(month)),
      playDaily: ({ date = this.today(), again = false }) => this.play(date, again),
    };
  }

  close(): void {
    clearInterval(this.dateWatch);
  }

  private today(): string {
    return localDate(this.core.host.now());
  }

  private follow(attempt: Attempt): void {
    const { daily, game, deal, play, wonAt, clock, assisted } = attempt;
    if (daily === null) return;
    const win = wonAt !== null && {
      on: localDate(asMoment(wonAt)),
      moveCount: play.history.flat().length,
      ...(attempt.hints ? { hints: attempt.hints } : {}),
      elapsedMs: clock.read(),
      assisted,
    };
    this.merge({ [daily]: { game: game.id, deal, tried: hasBegun(attempt), ...(win && { win }) } });
  }

  private play(date: string, again: boolean): Result<TableUpdate> {
    if (!this.isOpen(date)) {
      return date > this.today()
        ? fail(message('challenge-not-yet', { date }))
        : fail(message('challenge-before-first', { date: FIRST_DAILY }));
    }
    const { dealer, host } = this.core;
    const { game: id, deal } = challengeOn(date);
    const game = host.games.atRevision(id, SCHEDULED_REVISION);
    if (!game.ok) return game;
    const resumed = again ? undefined : dealer.resume(dailySlotName(date), isUnfinished);
    return succeed(resumed ?? dealer.deal({ game: game.value, houseRules: {}, deal, daily: date }));
  }

  /** A challenge once begun stays open, whatever the clock says later. */
  private isOpen(date: string): boolean {
    const today = this.today();
    return date === today || (date >= FIRST_DAILY && date < today) || date in this.progress;
  }

  private calendar(month = monthOf(this.today())): DailyCalendar {
    const today = this.today();
    return {
      today: this.day(today),
      streaks: streaksOf(this.progress, today),
      daysWon: Object.values(this.progress).filter(({ win }) => win).length,
      month,
      days: datesIn(month).flatMap((date) => (this.isOpen(date) ? [this.day(date)] : [])),
    };
  }

  private day(date: string): DailyDay {
    const { game, solverMoves } = challengeOn(date);
    const { tried, win } = this.progress[date] ?? {};
    if (win) return { date, game, solverMoves, state: 'won', win };
    const untried = date < this.today() ? 'missed' : 'open';
    return { date, game, solverMoves, state: tried ? 'tried' : untried };
  }
}
