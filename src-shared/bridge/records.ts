import { z } from 'zod';
import {
  recordKeySchema,
  variantKeySchema,
  type GameRecord,
  type PlayedGame,
} from '../records/game-record';
import type { Tally } from '../records/tally';
import type { Period, Span } from '../records/timeline';
import { takes, takesNothing } from './call';

/** Every game under its own rules, every game under house rules, or one variant. */
export const scopeSchema = z.union([
  z.enum(['standard', 'house']),
  z.object({ variant: variantKeySchema }),
]);
export type Scope = z.infer<typeof scopeSchema>;

export interface Statistics {
  tally: Tally;
  timeline: Record<Span, Period[]>;
  /** Every variant ever played, whatever the scope, the most played first. */
  variants: { variant: string; tally: Tally }[];
}

export interface HistoryPage {
  /** Latest first. */
  games: GameRecord[];
  /** How many there are on all pages together. */
  total: number;
  /** Every variant ever played. */
  variants: string[];
}

export interface Exported {
  fileName: string;
  text: string;
  results: number;
  /** How many of the oldest games went without their moves, to keep within the size allowed. */
  movesLeftOut: number;
}

/** What an import found that was new. */
export interface Imported {
  results: number;
  dailies: number;
  gamesInProgress: number;
  /** Games in progress that were set aside, because another has their place here. */
  gamesPassedOver: number;
  favourites: number;
  ownGames: number;
  settings: number;
}

export const recordsCalls = {
  statistics: takes(z.object({ scope: scopeSchema })).gives<Statistics>(),
  /** Forgets one variant's results, or else all of them. The daily calendar is left alone. */
  resetStatistics: takes(z.object({ variant: variantKeySchema.optional() })).gives<null>(),
  history: takes(
    z.object({
      page: z.int().min(0),
      variant: variantKeySchema.optional(),
      won: z.boolean().optional(),
    }),
  ).gives<HistoryPage>(),
  pastGame: takes(recordKeySchema).gives<PlayedGame>(),
  exportBackup: takesNothing.givesLater<Exported>(),
  /** All or nothing. A refusal's error ends by saying that nothing has been changed. */
  importBackup: takes(
    z.object({ text: z.string(), withSettings: z.boolean() }),
  ).givesLater<Imported>(),
};
