import type { Handlers } from '#shared/bridge/contract';
import { succeed } from '#shared/result';
import type { Core } from './core';
import { catchUpAutoMoves } from './table/turns';

/** A page's opening, its coming into sight, and the settings that the player chooses on it. */
export const pageCalls = (
  { host, notices, ownGames, settings, storage, table }: Core,
  allowOutlook: () => unknown,
): Handlers<'open' | 'setVisible' | 'changeSettings'> => ({
  open: async (page) => {
    if (page) host.words.fallBackOn(page.languages);
    // The start may have met a file that is busy, or a folder that can't be written.
    await Promise.all([storage.saved(), host.words.ready]);
    table.setVisible(true);
    return succeed({
      table: table.show('resume'),
      settings: settings.current,
      ownGames: ownGames.games,
      language: host.words.language,
      isOnWayland: host.isOnWayland ?? false,
      notices: notices.forNewPage(),
      releasesPage: host.releasesPage,
    });
  },
  setVisible: ({ visible }) => succeed(table.setVisible(visible)),
  // A setting acts on the game only here. One that comes from a backup or the disk is no one's act.
  changeSettings: async (changes) => {
    const before = settings.current;
    const chosen = settings.change(changes);
    if (chosen.showOutlook && !before.showOutlook) allowOutlook();
    const update = chosen.autoMove !== before.autoMove && catchUpAutoMoves(table, chosen.autoMove);
    if (update) host.emit('table', update);
    await host.words.ready;
    return succeed(chosen);
  },
});
