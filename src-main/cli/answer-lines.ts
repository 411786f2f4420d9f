import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { readPositionLine, type PlayedLine } from '#shared/games/position-line';
import { english } from '#shared/messages/english';
import { fail, succeed, type Result } from '#shared/result';

export async function printLine(line: object): Promise<void> {
  if (!process.stdout.write(`${JSON.stringify(line)}\n`)) await once(process.stdout, 'drain');
}

/** Prints an answer for each position line in a file, or else in standard input, as it arrives. */
export async function answerLines(
  file: string | undefined,
  answer: (line: PlayedLine) => object,
): Promise<void> {
  const input = await decoded(
    file === undefined || file === '-' ? process.stdin : await read(file),
  );
  for await (const text of createInterface({ input, crlfDelay: Infinity })) {
    // Trimming also drops a byte-order mark, wherever joining files has left one.
    if (text.trim() === '') continue;
    const json = parseJson(text.trim());
    const line = json.ok ? readPositionLine(json.value) : json;
    const id = json.ok ? idOf(json.value) : null;
    if (!line.ok) process.exitCode = 1;
    await printLine({
      id,
      ...(line.ok ? answer(line.value) : { error: english.format(line.error) }),
    });
  }
}

async function read(file: string): Promise<Readable> {
  const handle = await open(file).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'ENOENT' ? 'there is no such file' : error.message;
    throw new Error(`Cannot read ${file}: ${cause}.`);
  });
  if ((await handle.stat()).isDirectory()) throw new Error(`Cannot read ${file}: it is a folder.`);
  return handle.createReadStream();
}

/** UTF-8, or the UTF-16 that Windows PowerShell writes when output is sent to a file. */
async function decoded(input: Readable): Promise<Readable> {
  await once(input, 'readable');
  const start = input.read() as Buffer | null;
  if (start) input.unshift(start);
  return input.setEncoding(start?.[0] === 0xff && start[1] === 0xfe ? 'utf16le' : 'utf8');
}

function parseJson(text: string): Result<unknown> {
  try {
    return succeed(JSON.parse(text));
  } catch (error) {
    return fail(`This line is not JSON: ${(error as Error).message}.`);
  }
}

function idOf(line: unknown): unknown {
  const id = typeof line === 'object' && line !== null && 'id' in line ? line.id : null;
  return typeof id === 'object' ? null : id;
}
