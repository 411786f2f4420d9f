import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_MESSAGE_BYTES } from '#shared/bridge/wire';
import { message } from '#shared/messages/message';
import { BACKUP_TOO_LARGE, MAX_BACKUP_BYTES } from '#shared/records/limits';
import { fail, succeed, type Result } from '#shared/result';

/** Room for the rest of the message that carries the text. */
const ENVELOPE_BYTES = 1000;

/** A picked file's text, if it is small enough to send to the main process. */
export async function readBackupText(file: Blob): Promise<Result<string>> {
  if (file.size > MAX_BACKUP_BYTES) return fail(BACKUP_TOO_LARGE);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return fail(message('backup-screen-unreadable'));
  // JSON has no use for indentation, which would swell a message, nor for the zero bytes that UTF-16
  // without a byte-order mark puts between the letters.
  const text = legacyHookDecode(buffer)
    .replaceAll('\0', '')
    .replace(/\r?\n[\t ]*/g, '\n');
  // Only a film or the like swells so much, and the bridge would hang up on it.
  const fits = new Blob([JSON.stringify(text)]).size < MAX_MESSAGE_BYTES - ENVELOPE_BYTES;
  return fits ? succeed(text) : fail(message('backup-screen-not-a-backup'));
}
