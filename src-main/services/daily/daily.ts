import { isDeepStrictEqual } from 'node:util';
import type { Handlers } from '#shared/bridge/contract';
import type { DailyCalendar, DailyChallenge, DailyDay } from '#shared/bridge/daily';
import type { TableUpdate } from '#shared/bridge/table';
import { badgeOf, winsIn } from '#shared/daily/badges';
import { datesIn, localDate, monthOf } from '#shared/daily/dates';
import { TIERS, type Tier } from '#shared/daily/goals';
import { FIRST_DAILY, firstDayOf, mergeProgress, streaksOf } from '#shared/daily/progress';
import {
  progressSchema,
  type ChallengeProgress,
  type Progress,
} from '#shared/daily/progress-schema';
import { asMoment } from '#shared/records/game-record';
import { message } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';
import type { Document, Format } from '../../storage/storage';
import type { Core } from '../core';
import { hasBegun, type Attempt } from '../table/attempt';
import { isUnfinished } from '../table/dealer';
import { dailyKey, dailySlotName } from '../table/slot';
import { extraOn } from './extras';
import { challengeOn, SCHEDULED_REVISION } from './schedule';

/** One timer set for midnight would be thrown out by sleep, or by a change of the clock. */
const DATE_CHECK_MS = 20_000;

const FORMAT: Format<Progress> = {
  version: 2,
  // All that version 2 added is optional.
  upgrades: { 1: (content) => content },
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

  /** Of the challenges that have been opened, the keys of those that are this deal. */
  keysOf(game: string, deal: number): string[] {
    return Object.entries(this.progress).flatMap(([date, day]) =>
      [undefined, ...TIERS].flatMap((tier) => {
        const opened = tier ? day[tier] : day;
        return opened?.game === game && opened.deal === deal ? [dailyKey(date, tier)] : [];
      }),
    );
  }

  calls(): Handlers<'dailyCalendar' | 'playDaily'> {
    return {
      dailyCalendar: ({ month }) => succeed(this.calendar(month)),
      playDaily: ({ date = this.today(), tier, again = false }) => this.play(date, tier, again),
    };
  }

  close(): void {
    clearInterval(this.dateWatch);
  }

  private today(): string {
    return localDate(this.core.host.now());
  }

  private follow(attempt: Attempt): void {
    const { daily, extra, game, deal, play, wonAt, clock, assisted } = attempt;
    if (daily === null) return;
    const win = wonAt !== null && {
      on: localDate(asMoment(wonAt)),
      moveCount: play.history.flat().length,
      ...(attempt.hints ? { hints: attempt.hints } : {}),
      elapsedMs: clock.read(),
      assisted,
    };
    const news = { game: game.id, deal, tried: hasBegun(attempt), ...(win && { win }) };
    const main = challengeOn(daily);
    const day = extra
      ? { game: main.game, deal: main.deal, tried: false, [extra.tier]: news }
      : news;
    this.merge({ [daily]: daily in this.progress ? day : { ...day, openedOn: this.today() } });
  }

  private play(date: string, tier: Tier | undefined, again: boolean): Result<TableUpdate> {
    if (!this.isOpen(date)) {
      return date > this.today()
        ? fail(message('challenge-not-yet', { date }))
        : fail(message('challenge-before-first', { date: FIRST_DAILY }));
    }
    const { dealer, host } = this.core;
    const scheduled = tier && { tier, ...extraOn(date, tier) };
    const { game: id, deal } = scheduled ?? challengeOn(date);
    const game = host.games.atRevision(id, SCHEDULED_REVISION);
    if (!game.ok) return game;
    const slot = dailySlotName(dailyKey(date, tier));
    const resumed = again ? undefined : dealer.resume(slot, isUnfinished);
    const extra = scheduled && { tier: scheduled.tier, goal: scheduled.goal };
    return succeed(
      resumed ?? dealer.deal({ game: game.value, houseRules: {}, deal, daily: date, extra }),
    );
  }

  /** A challenge once begun stays open, whatever the clock says later. */
  private isOpen(date: string): boolean {
    const today = this.today();
    return date === today || (date >= FIRST_DAILY && date < today) || date in this.progress;
  }

  private calendar(month = monthOf(this.today())): DailyCalendar {
    const { progress } = this;
    const today = this.today();
    const first = firstDayOf(progress) ?? today;
    const day = (date: string) => this.day(date, first <= date && date < today ? 'missed' : 'open');
    return {
      today: day(today),
      streaks: streaksOf(progress, today),
      daysWon: Object.values(progress).filter(({ win }) => win).length,
      month,
      wonInMonth: winsIn(progress, month).length,
      badge: badgeOf(progress, month),
      days: datesIn(month).flatMap((date) => (this.isOpen(date) ? [day(date)] : [])),
    };
  }

  private day(date: string, untried: 'missed' | 'open'): DailyDay {
    const standing = (opened?: ChallengeProgress): Omit<DailyChallenge, 'game'> =>
      opened?.win
        ? { state: 'won', win: opened.win }
        : { state: opened?.tried ? 'tried' : untried };
    const { game, solverMoves } = challengeOn(date);
    const extras = TIERS.map((tier) => {
      const extra = extraOn(date, tier);
      return { tier, game: extra.game, goal: extra.goal, ...standing(this.progress[date]?.[tier]) };
    });
    return { date, game, solverMoves, ...standing(this.progress[date]), extras };
  }
}
