import { z } from 'zod';
import type { Badge } from '../daily/badges';
import { tierSchema } from '../daily/goal-schema';
import type { Extra } from '../daily/goals';
import type { Streaks } from '../daily/progress';
import type { DailyWin } from '../daily/progress-schema';
import { takes } from './call';

export interface DailyChallenge {
  /** `open` has had no move, and is either today's or from before the player's first day. */
  state: 'won' | 'tried' | 'missed' | 'open';
  game: string;
  win?: DailyWin;
}

/** A day, as its main challenge. */
export interface DailyDay extends DailyChallenge {
  date: string;
  solverMoves: number;
  /** The quick one, then the hard one. */
  extras: (DailyChallenge & Extra)[];
}

export interface DailyCalendar {
  today: DailyDay;
  streaks: Streaks;
  daysWon: number;
  month: string;
  /** Of all three challenges of each of the month's days. */
  wonInMonth: number;
  badge: Badge | null;
  /** Days still to come are left out. */
  days: DailyDay[];
}

export const dailyCalls = {
  /** By default, this month's. */
  dailyCalendar: takes(
    z.object({
      month: z
        .string()
        .regex(/^\d{4}-(0[1-9]|1[0-2])$/)
        .optional(),
    }),
  ).gives<DailyCalendar>(),
  /** Resumes or deals a challenge, by default today's main one. `again` never resumes. */
  playDaily: takes(
    z.object({
      date: z.iso.date().optional(),
      tier: tierSchema.optional(),
      again: z.boolean().optional(),
    }),
  ).broadcasts('table'),
};
