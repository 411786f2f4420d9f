import { createHash } from 'node:crypto';
import { z } from 'zod';
import { CATALOGUE } from '#shared/games/catalogue';
import { settingsSchema } from '#shared/bridge/settings';
import { gameIdSchema } from '#shared/games/identifiers';
import { progressSchema } from '#shared/daily/progress-schema';
import { describeIssues } from '#shared/issues';
import { english } from '#shared/messages/english';
import { playedGameSchema } from '#shared/records/game-record';
import { BACKUP_TOO_LARGE, MAX_BACKUP_BYTES } from '#shared/records/limits';
import { replay } from '#shared/records/replay';
import { readVariantKey } from '#shared/records/variant';
import { fail, succeed, type Result } from '#shared/result';
import { savedGameSchema } from '../table/saved-game';

const FORMAT = 'baize-backup';
const VERSION = 1;

const headingSchema = z.object({ format: z.literal(FORMAT) });

const envelopeSchema = z.object({
  version: z.int().min(1),
  checksum: z.string().optional(),
  content: z.unknown(),
});

const contentSchema = z.object({
  /** Read one by one, as the stored settings are: a newer version may have other choices. */
  settings: z.record(z.string(), z.unknown()).transform((given) => {
    const known = Object.entries(settingsSchema.shape)
      .filter(([name, schema]) => schema.safeParse(given[name]).success)
      .map(([name]) => [name, given[name]]);
    return settingsSchema.partial().parse(Object.fromEntries(known));
  }),
  favourites: z.array(gameIdSchema),
  recent: z.array(gameIdSchema),
  daily: progressSchema,
  gamesInProgress: z.array(savedGameSchema.shape.current),
  results: z.array(playedGameSchema),
});
export type Backup = z.infer<typeof contentSchema>;

/** Of what the file says, not of how it is laid out, so that an editor may save it again. */
function checksumOf(content: unknown): string {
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

const damaged = (cause: string) => fail(`This backup is damaged. ${cause}`);
const NOT_A_BACKUP = fail('This file is not a Baize backup.');
const fromNewerVersion = (cause: string) =>
  fail(`This backup is from a newer version of Baize: ${cause}. Update Baize to import it.`);

function parse(text: string): Result<unknown> {
  if (Buffer.byteLength(text) > MAX_BACKUP_BYTES) return fail(BACKUP_TOO_LARGE);
  // Trimming also drops a byte-order mark.
  const json = text.trim();
  if (json === '') return fail('This file is empty.');
  if (!json.includes(FORMAT)) return NOT_A_BACKUP;
  try {
    return succeed(JSON.parse(json));
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    if (Number(position) >= json.length || !json.endsWith('}')) {
      return damaged('It is cut short, or has something else at its end.');
    }
    const line = position && json.slice(0, Number(position)).split('\n').length;
    return damaged(line ? `It is not valid JSON at line ${line}.` : 'It is not valid JSON.');
  }
}

/** Checks the whole file, and gives either all of it or the reason for refusing it. */
export function readBackup(text: string): Result<Backup> {
  const json = parse(text);
  if (!json.ok) return json;
  if (!headingSchema.safeParse(json.value).success) return NOT_A_BACKUP;
  const version = envelopeSchema.pick({ version: true }).safeParse(json.value).data?.version;
  if (version && version > VERSION) return fromNewerVersion(`its format is version ${version}`);
  const envelope = envelopeSchema.safeParse(json.value);
  if (!envelope.success) return damaged(describeIssues(envelope.error));
  const { checksum, content } = envelope.data;

  // The shape goes first, since it can say where the fault lies.
  const backup = contentSchema.safeParse(content);
  const isAsWritten = checksum !== undefined && matches(content, checksum);
  if (!backup.success) {
    const cause = describeIssues(backup.error);
    return isAsWritten ? fromNewerVersion(cause.slice(0, -1)) : damaged(cause);
  }
  if (checksum !== undefined && !isAsWritten) {
    return damaged('What it holds no longer matches its checksum.');
  }
  const { results } = backup.data;
  for (const variant of new Set(results.map((game) => game.variant))) {
    const known = readVariantKey(CATALOGUE, variant);
    if (known.ok) continue;
    return isAsWritten
      ? fromNewerVersion(`it has games of "${variant}"`)
      : damaged(english.format(known.error));
  }
  // Without a checksum, only playing the games through shows that they are whole.
  for (const [index, game] of isAsWritten ? [] : results.entries()) {
    const played = game.moves === null ? undefined : replay(CATALOGUE, game);
    if (played && !played.ok)
      return damaged(`Result ${index + 1}: ${english.format(played.error)}`);
  }
  return succeed(backup.data);
}

function matches(content: unknown, checksum: string): boolean {
  try {
    return checksumOf(content) === checksum;
  } catch {
    // There is no content, or it is nested too deeply to be ours.
    return false;
  }
}
