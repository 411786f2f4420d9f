import type { Game } from '#shared/games/game';
import type { Design } from '#shared/games/own/own-game';
import { gameName } from '#shared/games/words';
import { message } from '#shared/messages/message';
import type { Reply } from '#shared/result';
import { bridge } from '../../bridge/client';
import { games } from '../../state/games';
import { refreshLibrary } from '../../state/library';
import { showNotice } from '../../state/notices';
import { closeScreens } from '../../state/screens';
import { act } from '../../state/table';
import { isOnTable, playGame } from '../play-game';

/** Shelves a game, in place of the one that was `edited`, and leaves the editor. */
export async function saveGame(
  design: Design,
  edited: Game | undefined,
  plays: boolean,
): Promise<Reply<string>> {
  const saved = await bridge.call('saveOwnGame', { ...design, replaces: edited?.id });
  if (!saved.ok) return saved;
  const game = games.value.find(saved.value)!;
  // A survey that the editor has finished is now stored with the game.
  void bridge.call('surveyRules', { rules: game.rules });
  // Its maker needs no offer of a lesson.
  void bridge.call('noteLesson', { game: game.id, isFinished: false });
  void refreshLibrary();
  if (plays) playGame(game);
  else {
    closeScreens('editor', 'rules');
    // Or the next deal would still be under the earlier rules.
    if (edited && edited.id !== game.id && isOnTable(edited))
      void act(bridge.call('switchGame', { game: game.id }));
    showNotice({
      topic: 'own-game',
      tone: 'info',
      text: message('own-game-saved', { game: gameName(game) }),
    });
  }
  return saved;
}
