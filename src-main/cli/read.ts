import { parse } from 'node:path';
import { BOARD_TOO_LARGE, MAX_BOARD_SIZE } from '#shared/boards/limits';
import { readBoard } from '#shared/boards/read-board';
import { lineOf } from '#shared/boards/write-position';
import type { Registry } from '#shared/games/registry';
import { english } from '#shared/messages/english';
import { fail, unwrap } from '#shared/result';
import { readText, STANDARD_INPUT } from './input';
import { complain, printLine } from './output';

async function printBoard(games: Registry, file: string, gameId?: string): Promise<void> {
  const id = file === STANDARD_INPUT ? 'board' : parse(file).name;
  const text = await readText(file, MAX_BOARD_SIZE);
  const deal = text === undefined ? fail(BOARD_TOO_LARGE) : readBoard(games, text, gameId);
  if (!deal.ok) {
    process.exitCode = 1;
    return printLine({ id, error: english.format(deal.error) });
  }
  return printLine({ id, ...lineOf(deal.value) });
}

/** Prints a position line for each file, or else for standard input. */
export async function printBoards(
  games: Registry,
  files: string[],
  gameId?: string,
): Promise<void> {
  if (gameId !== undefined) unwrap(games.named(gameId));
  for (const file of files.length > 0 ? files : [STANDARD_INPUT]) {
    await printBoard(games, file, gameId).catch(complain);
  }
}
