import { MAX_MESSAGE_BYTES } from '#shared/bridge/wire';
import { message } from '#shared/messages/message';
import { BACKUP_TOO_LARGE, MAX_BACKUP_BYTES } from '#shared/records/limits';
import { fail, succeed, type Result } from '#shared/result';
import { readText } from '../../bridge/read-text';

/** Room for the rest of the message that carries the text. */
const ENVELOPE_BYTES = 1000;

/** A picked file's text, if it is small enough to send to the main process. */
export async function readBackupText(file: Blob): Promise<Result<string>> {
  const read = await readText(file, MAX_BACKUP_BYTES, BACKUP_TOO_LARGE);
  if (!read.ok) return read;
  // JSON has no use for indentation, which would swell a message, nor for the zero bytes that UTF-16
  // without a byte-order mark puts between the letters.
  const text = read.value.replaceAll('\0', '').replace(/\r?\n[\t ]*/g, '\n');
  // Only a film or the like swells so much, and the bridge would hang up on it.
  const fits = new Blob([JSON.stringify(text)]).size < MAX_MESSAGE_BYTES - ENVELOPE_BYTES;
  return fits ? succeed(text) : fail(message('backup-screen-not-a-backup'));
}
