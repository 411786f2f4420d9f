import { z } from 'zod';
import { recordKeySchema, type PlayedGame } from '../records/game-record';
import type { Review } from '../review/review';
import type { TryResult } from '../review/second-look';
import { takes } from './call';
import { scopeSchema } from './records';
import type { ExtraView } from './table';

export interface OpenedReview {
  game: PlayedGame;
  /** Of a quick or hard challenge. */
  extra: ExtraView | null;
  /** The whole review, if it was kept. */
  kept: Review | null;
  /** The same deal is being played, and its next move will count a hint. */
  countsAsHint: boolean;
}

export interface ReviewedGame {
  endedAt: number;
  accuracy: number;
}

const opened = recordKeySchema.pick({ id: true });

export const reviewCalls = {
  /** Of a past game, or else of the one on the table. */
  openReview: takes(z.object({ past: recordKeySchema.optional() })).gives<OpenedReview>(),
  /** Works on for a moment, and gives all that is known so far. To cancel, stop asking. */
  continueReview: takes(opened).givesLater<Review>(),
  /** `moves` is one move, or those that carry a run, in place of the mistake `at`. */
  judgeTry: takes(
    opened.extend({ at: z.int().min(0), moves: z.array(z.string().max(20)).min(1).max(200) }),
  ).givesLater<TryResult>(),
  /** Of the reviewed games, in the order in which they ended. */
  accuracy: takes(z.object({ scope: scopeSchema })).gives<ReviewedGame[]>(),
};
