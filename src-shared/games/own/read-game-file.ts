import { parse, type ParseError } from 'jsonc-parser';
import { message, type Message } from '../../messages/message';
import { repeatedKey } from '../../repeated-key';
import { fail, succeed, type Result } from '../../result';
import { checkDesign } from './check-design';
import { GAME_FILE, GAME_FILE_TOO_LARGE, isGameFile, MAX_GAME_FILE_BYTES } from './game-file';
import type { Design } from './own-game';

const NOT_A_GAME = fail(message('game-file-not-ours'));

/** Checks the whole file, and gives either its game or the reason for refusing it. */
export function readGameFile(text: string): Result<Design> {
  if (text.length > MAX_GAME_FILE_BYTES) return fail(GAME_FILE_TOO_LARGE);
  if (!isGameFile(text)) return NOT_A_GAME;
  const json = parseByHand(text);
  if (!json.ok) return json;
  const file: Record<string, unknown> = { ...json.value };
  const { format, version, name, rules } = file;
  if (format !== GAME_FILE.format) return NOT_A_GAME;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    return fail(message('game-file-without-version'));
  }
  if (version > GAME_FILE.version) return fail(message('game-file-newer', { version }));
  if (typeof name === 'string' && name.includes('\uFFFD')) {
    return fail(message('game-file-not-unicode'));
  }
  return rules === undefined
    ? fail(message('fault-missing', { field: 'rules' }))
    : checkDesign(file);
}

/** JSON as people edit it, with comments and stray commas. */
function parseByHand(text: string): Result<object> {
  const errors: ParseError[] = [];
  let json: object;
  let repeated: Message | undefined;
  try {
    // A byte-order mark, or the hard spaces and the fence that mail and chat put in.
    const bare = text.replace(/[\uFEFF\u00A0]|^```\w*/gm, (found) => ' '.repeat(found.length));
    json = parse(bare, errors, { allowTrailingComma: true });
    repeated = repeatedKey(bare, (row) => row + 1);
  } catch {
    // It is nested too deeply to be ours.
    return NOT_A_GAME;
  }
  if (errors.length === 0) return repeated ? fail(repeated) : succeed(json);
  const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length;
  return fail(message('game-file-not-json', { line: String(line) }));
}
