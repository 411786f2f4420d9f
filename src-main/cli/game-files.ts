import { existsSync } from 'node:fs';
import type { Game } from '#shared/games/game';
import { GAME_FILE_TOO_LARGE, MAX_GAME_FILE_BYTES } from '#shared/games/own/game-file';
import { readGameFile } from '#shared/games/own/read-game-file';
import { gameFrom } from '#shared/games/own/same-rules';
import type { Registry } from '#shared/games/registry';
import { english } from '#shared/messages/english';
import { fail, unwrap } from '#shared/result';
import { readText, STANDARD_INPUT } from './input';

/** A game by its id, or else from the file of that name. */
export async function gameOrFile(games: Registry, given: string): Promise<Game> {
  const named = games.named(given);
  const isFile = given === STANDARD_INPUT || /[./\\]/.test(given) || existsSync(given);
  if (named.ok || !isFile) return unwrap(named);
  const text = await readText(given, MAX_GAME_FILE_BYTES);
  const design = text === undefined ? fail(GAME_FILE_TOO_LARGE) : readGameFile(text);
  if (design.ok) return gameFrom(design.value);
  const name = given === STANDARD_INPUT ? 'standard input' : given;
  throw new Error(`Cannot use ${name}: ${english.format(design.error)}`);
}
