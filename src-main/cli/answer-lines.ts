import { readPositionLine, type PlayedLine } from '#shared/games/position-line';
import type { Registry } from '#shared/games/registry';
import { english } from '#shared/messages/english';
import { readLines, STANDARD_INPUT } from './input';
import { readRecords, type JsonRecord } from './json-records';
import { complain, print } from './output';

type Answer = (line: PlayedLine) => object;

function respond(games: Registry, record: JsonRecord, answer: Answer): object {
  if ('error' in record) return { error: record.error };
  const line = readPositionLine(record.value, games);
  return line.ok ? answer(line.value) : { error: english.format(line.error) };
}

async function answerFile(games: Registry, file: string, answer: Answer): Promise<void> {
  for await (const record of readRecords(readLines(file))) {
    const response = respond(games, record, answer);
    if ('error' in response) process.exitCode = 1;
    await print(`{"id":${record.id},${JSON.stringify(response).slice(1)}\n`);
  }
}

/** Prints an answer for each position line in the files, or else in standard input, as it arrives. */
export async function answerLines(games: Registry, files: string[], answer: Answer): Promise<void> {
  for (const file of files.length > 0 ? files : [STANDARD_INPUT]) {
    await answerFile(games, file, answer).catch(complain);
  }
}
