import { z } from 'zod';
import type { Streaks } from '../daily/progress';
import type { DailyWin } from '../daily/progress-schema';
import { takes } from './call';

export interface DailyDay {
  date: string;
  /** `open` is today's challenge before its first move. */
  state: 'won' | 'tried' | 'missed' | 'open';
  game: string;
  solverMoves: number;
  win?: DailyWin;
}

export interface DailyCalendar {
  today: DailyDay;
  streaks: Streaks;
  daysWon: number;
  month: string;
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
  /** Resumes or deals that day's challenge, by default today's. `again` never resumes. */
  playDaily: takes(
    z.object({ date: z.iso.date().optional(), again: z.boolean().optional() }),
  ).broadcasts('table'),
};
