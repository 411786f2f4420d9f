import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { message, type Message } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';

/** A file's text, unless it has more than `mostBytes`. */
export async function readText(
  file: Blob,
  mostBytes: number,
  tooLarge: Message,
): Promise<Result<string>> {
  if (file.size > mostBytes) return fail(tooLarge);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  return buffer ? succeed(legacyHookDecode(buffer)) : fail(message('bring-file-unreadable'));
}
