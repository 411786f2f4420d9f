import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { BOARD_TOO_LARGE, MAX_BOARD_SIZE } from '#shared/boards/limits';
import { message } from '#shared/messages/message';
import { fail, succeed, type Result } from '#shared/result';

export async function readBoardFile(file: Blob): Promise<Result<string>> {
  if (file.size > MAX_BOARD_SIZE) return fail(BOARD_TOO_LARGE);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  return buffer ? succeed(legacyHookDecode(buffer)) : fail(message('bring-file-unreadable'));
}
