import { z } from 'zod';
import { dealSchema, revisionSchema } from '../games/identifiers';
import { dealCardsSchema } from '../rules/deal-cards';
import { SCORE_KINDS } from '../rules/scores/scorecard';
import { ORIGINS_PATTERN } from './origins';

/** Milliseconds since 1970, up to the end of the year 9999. */
export const LAST_MOMENT = Date.UTC(9999, 11, 31);
const momentSchema = z.number().min(0).max(LAST_MOMENT);

/** For a time from a saved game, which may be any number at all. */
export const asMoment = (time: number): number => Math.min(Math.max(0, time), LAST_MOMENT);

export const variantKeySchema = z
  .string()
  .regex(/^[a-z0-9-]{1,80}(\.d\d)?(\.p[\du])?$/, 'expected a game id');

/** How one attempt ended. Every statistic is derived from these. */
export const gameRecordSchema = z.object({
  /** The attempt's own id, which is why nothing can be counted twice. */
  id: z.string().min(1).max(64),
  /** The game with its house rules, as `variantKey` names it. */
  variant: variantKeySchema,
  revision: revisionSchema,
  /** Its number, or `BROUGHT`. */
  deal: dealSchema,
  daily: z.iso.date().nullable(),
  won: z.boolean(),
  assisted: z.boolean(),
  startedAt: momentSchema,
  endedAt: momentSchema,
  elapsedMs: z.number().min(0),
  moveCount: z.int().min(0),
  /** Without the clock's part in it. */
  score: z.int(),
  /** Null for a score from before there were schemes, which sets no best. */
  scoreKind: z.enum(SCORE_KINDS).nullable().default(null),
  /** These two are null where they were not counted. */
  hints: z.int().min(0).nullable().default(null),
  undos: z.int().min(0).nullable().default(null),
});
export type GameRecord = z.infer<typeof gameRecordSchema>;

export const playedGameSchema = gameRecordSchema.extend({
  /** With spaces between. Null if they have been lost. */
  moves: z.string().nullable(),
  /** A letter of `ORIGINS` for each move. Null if they were not noted, or have been lost. */
  origins: z.string().regex(ORIGINS_PATTERN).nullable().default(null),
  /** Of a brought deal, and kept with the moves. */
  cards: dealCardsSchema.optional(),
});
export type PlayedGame = z.infer<typeof playedGameSchema>;

/** Enough to find a record without a search. */
export const recordKeySchema = gameRecordSchema.pick({ id: true, startedAt: true });
export type RecordKey = z.infer<typeof recordKeySchema>;
