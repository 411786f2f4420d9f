import { z } from 'zod';
import { gameIdSchema } from '../games/identifiers';
import { takes } from './call';

/** What the records and past lessons say of the player, for one game. */
export interface Experience {
  /** They have not met it before, so a lesson is worth offering. */
  isNew: boolean;
  /** The games that they have won, played often or learnt in a lesson. */
  known: string[];
}

export const lessonCalls = {
  experience: takes(z.object({ game: gameIdSchema })).gives<Experience>(),
  /** Either way the lesson is not offered again. It changes no record. */
  noteLesson: takes(z.object({ game: gameIdSchema, isFinished: z.boolean() })).gives<null>(),
};
