import type { DailyDay } from '#shared/bridge/daily';
import { isOnTime } from '#shared/daily/progress';

/** A day's state, with a late win told apart from one that counts for a streak. */
export type Mark = DailyDay['state'] | 'late';

export const markOf = ({ date, state, win }: DailyDay): Mark =>
  win && !isOnTime(date, win) ? 'late' : state;
