import { z } from 'zod';
import { dealNumberSchema, gameIdSchema } from '../games/identifiers';

const dailyWinSchema = z.object({
  /** The player's own date at the moment of winning. */
  on: z.iso.date(),
  moveCount: z.int().min(0),
  elapsedMs: z.number().min(0),
  assisted: z.boolean(),
});
export type DailyWin = z.infer<typeof dailyWinSchema>;

/** The challenges that the player has opened, by date. */
export const progressSchema = z.record(
  z.iso.date(),
  z.object({
    game: gameIdSchema,
    deal: dealNumberSchema,
    /** Whether a move has been made. */
    tried: z.boolean(),
    win: dailyWinSchema.optional(),
  }),
);
export type Progress = z.infer<typeof progressSchema>;
export type DayProgress = Progress[string];
