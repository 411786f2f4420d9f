import { z } from 'zod';
import { withOwnGames } from '#shared/games/own/own-game';
import type { Registry } from '#shared/games/registry';
import { message, type Text } from '#shared/messages/message';
import { BACKUP_TOO_LARGE, MAX_BACKUP_BYTES } from '#shared/records/limits';
import { replay } from '#shared/records/replay';
import { readVariantKey } from '#shared/records/variant';
import { fail, succeed, type Failure, type Result } from '#shared/result';
import { playable } from '../own-games/kept-games';
import { restoreAttempt } from '../table/saved-attempt';
import { checksumOf, contentSchema, FORMAT, VERSION, type Backup } from './backup-file';

const envelopeSchema = z.object({
  format: z.literal(FORMAT),
  version: z.unknown().optional(),
  checksum: z.unknown().optional(),
  content: z.unknown().optional(),
});

const damaged = (cause: Text) => fail(message('backup-damaged', { cause }));
const NOT_A_BACKUP = fail(message('backup-not-ours'));

/** Checks the whole file, and gives either all of it or the reason for refusing it. */
export function readBackup(games: Registry, text: string): Result<Backup> {
  const json = parse(text);
  if (!json.ok) return json;
  const envelope = envelopeSchema.safeParse(json.value).data;
  if (!envelope) return NOT_A_BACKUP;
  const version = z.int().min(1).safeParse(envelope.version).data;
  if (!version) return damaged(message('backup-without-version'));
  if (version > VERSION) return fail(message('backup-newer-format', { version }));
  const { checksum, content } = envelope;

  // The shape goes first, since it can say where the fault lies.
  const backup = contentSchema.safeParse(content);
  const isAsWritten = matches(content, checksum);
  if (!backup.success) {
    return isAsWritten ? fail(message('backup-newer-content')) : damaged(whereIs(backup.error));
  }
  if (checksum !== undefined && !isAsWritten) return damaged(message('backup-bad-checksum'));
  const own = backup.data.ownGames.flatMap((kept) => playable(kept) ?? []);
  if (own.length < backup.data.ownGames.length && !isAsWritten) {
    return damaged(message('backup-unreadable-part', { part: 'ownGames' }));
  }
  return checkGames(withOwnGames(games, own), backup.data, isAsWritten) ?? succeed(backup.data);
}

function parse(text: string): Result<unknown> {
  if (Buffer.byteLength(text) > MAX_BACKUP_BYTES) return fail(BACKUP_TOO_LARGE);
  // Trimming also drops a byte-order mark.
  const json = text.trim();
  if (json === '') return fail(message('backup-is-empty'));
  if (!json.includes(FORMAT)) return NOT_A_BACKUP;
  try {
    return succeed(JSON.parse(json));
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    if (Number(position) >= json.length || !json.endsWith('}')) {
      return damaged(message('backup-cut-short'));
    }
    if (position === undefined) return damaged(message('backup-not-json'));
    const line = json.slice(0, Number(position)).split('\n').length;
    return damaged(message('backup-not-json-at', { line: String(line) }));
  }
}

function whereIs({ issues: [{ path }] }: z.ZodError): Text {
  const part = contentSchema.keyof().safeParse(path[0]).data;
  if (!part) return message('backup-without-content');
  return part === 'results' && typeof path[1] === 'number'
    ? message('backup-unreadable-result', { number: path[1] + 1 })
    : message('backup-unreadable-part', { part });
}

function checkGames(games: Registry, backup: Backup, isAsWritten: boolean): Failure | undefined {
  for (const saved of [...backup.gamesInProgress, ...backup.setAside]) {
    const game = games.find(saved.game);
    if (game && restoreAttempt(games, saved, () => 0).ok) continue;
    return isAsWritten
      ? fail(message('backup-newer-game', { game: saved.game }))
      : damaged(message('backup-unplayable-game', { game: game?.name ?? saved.game }));
  }
  const latestRevisions = new Map<string, number>();
  for (const { variant, revision } of backup.results) {
    latestRevisions.set(variant, Math.max(revision, latestRevisions.get(variant) ?? 1));
  }
  for (const [variant, revision] of latestRevisions) {
    const known = readVariantKey(games, variant, revision);
    if (known.ok) continue;
    return isAsWritten
      ? fail(message('backup-newer-game', { game: variant }))
      : damaged(known.error);
  }
  // Without a checksum, only playing the games through shows that they are whole.
  for (const [index, game] of isAsWritten ? [] : backup.results.entries()) {
    const played = game.moves === null ? undefined : replay(games, game);
    if (played && !played.ok) {
      return damaged(
        message('backup-unplayable-result', { number: index + 1, cause: played.error }),
      );
    }
  }
  return undefined;
}

function matches(content: unknown, checksum: unknown): boolean {
  try {
    return checksum !== undefined && checksumOf(content) === checksum;
  } catch {
    // There is no content, or it is nested too deeply to be ours.
    return false;
  }
}
