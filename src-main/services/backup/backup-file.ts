import { createHash } from 'node:crypto';
import { z } from 'zod';
import { pictureUrlSchema } from '#shared/bridge/own-pictures';
import { settingsSchema } from '#shared/bridge/settings';
import { progressSchema } from '#shared/daily/progress-schema';
import { gameIdSchema } from '#shared/games/identifiers';
import { playedGameSchema } from '#shared/records/game-record';
import { keptGameSchema, MOST_KEPT } from '../own-games/kept-games';
import { keptReviewSchema } from '../records/kept-reviews';
import { assistedDealsSchema } from '../table/assisted-deals';
import { savedAttemptSchema } from '../table/saved-attempt';

export const FORMAT = 'baize-backup';
/** All that version 2 added has a default, so one schema reads both. */
export const VERSION = 2;

export const contentSchema = z.object({
  /** Read one by one, as the stored settings are: a newer version may have other choices. */
  settings: z.record(z.string(), z.unknown()).transform((given) => {
    const known = Object.entries(settingsSchema.shape)
      .filter(([name, schema]) => schema.safeParse(given[name]).success)
      .map(([name]) => [name, given[name]]);
    return settingsSchema.partial().parse(Object.fromEntries(known));
  }),
  pictures: z.object({ table: pictureUrlSchema, back: pictureUrlSchema }).partial().optional(),
  favourites: z.array(gameIdSchema),
  recent: z.array(gameIdSchema),
  ownGames: z
    .array(keptGameSchema)
    .max(10 * MOST_KEPT)
    .default([]),
  lessons: z.object({ offered: z.array(gameIdSchema), learnt: z.array(gameIdSchema) }).optional(),
  daily: progressSchema,
  assistedDeals: assistedDealsSchema.default([]),
  gamesInProgress: z.array(savedAttemptSchema),
  setAside: z.array(savedAttemptSchema).default([]),
  reviews: z.array(keptReviewSchema).default([]),
  results: z.array(playedGameSchema),
});
export type Backup = z.infer<typeof contentSchema>;

/** Of what the file says, not of how it is laid out, so that an editor may save it again. */
export function checksumOf(content: unknown): string {
  const withSortedKeys = (_key: string, value: unknown) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  };
  return createHash('sha256').update(JSON.stringify(content, withSortedKeys)).digest('hex');
}

/** JSON, with a line to each result. */
export function writeBackup({ results, ...rest }: Backup): string {
  const checksum = checksumOf({ ...rest, results });
  const all = { format: FORMAT, version: VERSION, checksum, content: { ...rest, results: [] } };
  const lines = results.map((game) => `\n${JSON.stringify(game)}`);
  return `${JSON.stringify(all).slice(0, -']}}'.length)}${lines.join(',')}\n]}}\n`;
}
