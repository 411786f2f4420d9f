import { addDays } from './dates';
import { TIERS } from './goals';
import type { ChallengeProgress, DailyWin, DayProgress, Progress } from './progress-schema';

export const FIRST_DAILY = '2026-01-01';

/** A win can be dated before its challenge, if the clock went back during the game. */
export const isOnTime = (date: string, win: DailyWin | undefined): boolean =>
  win !== undefined && win.on <= date;

/** The earliest win stands, so hearing of the same one again changes nothing. */
function mergeChallenge(held: ChallengeProgress, news: ChallengeProgress): ChallengeProgress {
  const win = !held.win || (news.win && news.win.on < held.win.on) ? news.win : held.win;
  return { ...held, tried: held.tried || news.tried, ...(win && { win }) };
}

const earliest = (dates: (string | undefined)[]): string | undefined =>
  dates.filter((date) => date !== undefined).sort()[0];

function mergeDay(held: DayProgress | undefined, news: DayProgress): DayProgress {
  if (!held) return news;
  const openedOn = earliest([held.openedOn, news.openedOn]);
  const day: DayProgress = { ...mergeChallenge(held, news), ...(openedOn && { openedOn }) };
  for (const tier of TIERS) {
    if (news[tier]) day[tier] = mergeChallenge(held[tier] ?? news[tier], news[tier]);
  }
  return day;
}

/** The day on which the player took up the challenges. Going back to an older one does not move it. */
export const firstDayOf = (progress: Progress): string | undefined =>
  earliest(Object.entries(progress).map(([date, day]) => day.openedOn ?? day.win?.on ?? date));

export function mergeProgress(held: Progress, arriving: Progress): Progress {
  const days = Object.entries(arriving).map(
    ([date, day]) => [date, mergeDay(held[date], day)] as const,
  );
  return { ...held, ...Object.fromEntries(days) };
}

export interface Streaks {
  current: number;
  longest: number;
}

/** Runs of days won on the day. The current one is not broken until today is over. */
export function streaksOf(progress: Progress, today: string): Streaks {
  const dates = Object.keys(progress).filter((date) => isOnTime(date, progress[date].win));
  const won = new Set(dates);
  const streaks = { current: 0, longest: 0 };
  for (const first of dates) {
    if (won.has(addDays(first, -1))) continue;
    let length = 1;
    while (won.has(addDays(first, length))) length++;
    streaks.longest = Math.max(streaks.longest, length);
    // It may reach past today, after a flight west or with the clock set back.
    if (first <= today && today <= addDays(first, length)) streaks.current = length;
  }
  return streaks;
}
