import { z } from 'zod';
import { dealNumberSchema, gameIdSchema } from '../games/identifiers';

const dailyWinSchema = z.object({
  /** The player's own date at the moment of winning. */
  on: z.iso.date(),
  moveCount: z.int().min(0),
  elapsedMs: z.number().min(0),
  assisted: z.boolean(),
  /** Absent if there were none, or they were not counted. */
  hints: z.int().min(0).optional(),
});
export type DailyWin = z.infer<typeof dailyWinSchema>;

const challengeProgressSchema = z.object({
  game: gameIdSchema,
  deal: dealNumberSchema,
  /** Whether a move has been made. */
  tried: z.boolean(),
  win: dailyWinSchema.optional(),
});
export type ChallengeProgress = z.infer<typeof challengeProgressSchema>;

/** The days that the player has opened, by date: each is its main challenge, with the other two. */
export const progressSchema = z.record(
  z.iso.date(),
  challengeProgressSchema.extend({
    /** The player's own date when they first opened any of the three. Version 1 did not keep it. */
    openedOn: z.iso.date().optional(),
    quick: challengeProgressSchema.optional(),
    hard: challengeProgressSchema.optional(),
  }),
);
export type Progress = z.infer<typeof progressSchema>;
export type DayProgress = Progress[string];
