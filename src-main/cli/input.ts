import { createReadStream, fstatSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

export const STANDARD_INPUT = '-';

function open(file: string): AsyncIterable<Uint8Array> {
  const stats = file === STANDARD_INPUT ? fstatSync(0) : statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error('there is no such file');
  // Node would give a folder on standard input as an empty stream.
  if (stats.isDirectory()) throw new Error('it is a folder');
  return file === STANDARD_INPUT ? process.stdin : createReadStream(file);
}

/** The text of a file or of standard input, as it arrives. */
async function* readPieces(file: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const bytes of open(file)) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (cause) {
    const name = file === STANDARD_INPUT ? 'standard input' : file;
    throw new Error(`Cannot read ${name}: ${(cause as Error).message}.`, { cause });
  }
}

export async function* readLines(file: string): AsyncGenerator<string> {
  let unfinished = '';
  for await (const piece of readPieces(file)) {
    const lines = piece.split(/\r\n?|\n/);
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    yield* lines;
  }
  yield unfinished;
}

/** Undefined as soon as it is longer than `most`. */
export async function readText(file: string, most: number): Promise<string | undefined> {
  let text = '';
  for await (const piece of readPieces(file)) {
    text += piece;
    if (text.length > most) return undefined;
  }
  return text;
}
