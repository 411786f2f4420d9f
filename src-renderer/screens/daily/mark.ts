import type { DailyChallenge, DailyDay } from '#shared/bridge/daily';
import type { Goal, Tier } from '#shared/daily/goals';
import { isOnTime } from '#shared/daily/progress';

/** A day's state, with a late win told apart from one that counts for a streak. */
export type Mark = DailyDay['state'] | 'late';

export const markOf = (date: string, { state, win }: DailyChallenge): Mark =>
  win && !isOnTime(date, win) ? 'late' : state;

/** The main one has neither. */
export type AnyChallenge = DailyChallenge & { tier?: Tier; goal?: Goal };

export const challengesOf = (day: DailyDay): AnyChallenge[] => [day, ...day.extras];
