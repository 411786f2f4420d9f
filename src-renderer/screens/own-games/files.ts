import type { Game } from '#shared/games/game';
import {
  GAME_FILE_TOO_LARGE,
  gameFileName,
  MAX_GAME_FILE_BYTES,
  writeGameFile,
} from '#shared/games/own/game-file';
import { designOf } from '#shared/games/own/own-game';
import { gameName } from '#shared/games/words';
import { message, type Text } from '#shared/messages/message';
import { bridge } from '../../bridge/client';
import { pickFile, saveFile } from '../../bridge/files';
import { readText } from '../../bridge/read-text';
import { games } from '../../state/games';
import { showNotice } from '../../state/notices';
import { closeScreens, openScreen } from '../../state/screens';

const refuse = (text: Text) => showNotice({ topic: 'own-game', tone: 'warning', text });

export function shareGame(game: Game): void {
  const design = designOf(game);
  saveFile(gameFileName(design), writeGameFile(design));
}

export async function pickGameFile(): Promise<void> {
  const file = await pickFile('.json,.txt');
  if (!file) return;
  const text = await readText(file, MAX_GAME_FILE_BYTES, GAME_FILE_TOO_LARGE);
  return text.ok ? openGameText(text.value) : refuse(text.error);
}

/** Shelves the game in a file, and shows its rules. */
export async function openGameText(text: string): Promise<void> {
  // Either of these would stay on its own game.
  closeScreens('rules', 'editor');
  const opened = await bridge.call('openGameFile', { text });
  if (!opened.ok) return refuse(message('game-file-refused', { cause: opened.error }));
  const game = games.value.find(opened.value.game)!;
  const told = message(opened.value.isNew ? 'own-game-saved' : 'own-game-already-here', {
    game: gameName(game),
  });
  showNotice({ topic: 'own-game', tone: 'info', text: told });
  openScreen('rules', { game });
}
