import type { Handlers } from '#shared/bridge/contract';
import { checkDesign } from '#shared/games/own/check-design';
import { ownIdOf } from '#shared/games/own/same-rules';
import { message } from '#shared/messages/message';
import { fail, succeed } from '#shared/result';
import type { Core } from '../core';

type ShelfCall = 'ownGames' | 'saveOwnGame' | 'deleteOwnGame' | 'openGameFile';

export function ownGameCalls({ ownGames, library }: Core): Handlers<ShelfCall> {
  function onShelf(id: string | undefined) {
    const game = id === undefined ? undefined : ownGames.find(id);
    return game?.state === 'shelved' ? game : undefined;
  }

  /** An edited game's star passes to its successor. A deal in progress stays where it is. */
  function retire(id: string, successor?: string): void {
    ownGames.change(id, { state: successor ? 'replaced' : 'deleted' });
    const { favourites } = library.shelves;
    const moved = favourites.flatMap((each) => (each === id ? (successor ?? []) : each));
    library.change({ favourites: [...new Set(moved)] });
  }

  return {
    ownGames: () => succeed(ownGames.games),
    saveOwnGame({ replaces, ...given }) {
      const design = checkDesign(given);
      if (!design.ok) return design;
      const twin = onShelf(ownIdOf(design.value.rules));
      if (twin && twin.id !== replaces) {
        return fail(message('own-game-already-shelved', { name: twin.name }));
      }
      const id = ownGames.shelve(design.value);
      const old = onShelf(replaces);
      if (id.ok && old && old.id !== id.value) retire(old.id, id.value);
      return id;
    },
    deleteOwnGame({ game }) {
      if (!ownGames.find(game)) return fail(message('own-game-not-own'));
      if (onShelf(game)) retire(game);
      return succeed(null);
    },
    async openGameFile({ text }) {
      const { readGameFile } = await import('#shared/games/own/read-game-file');
      const design = readGameFile(text);
      if (!design.ok) return design;
      const twin = onShelf(ownIdOf(design.value.rules));
      const id = twin ? succeed(twin.id) : ownGames.shelve(design.value);
      return id.ok ? succeed({ game: id.value, isNew: !twin }) : id;
    },
  };
}
