import { setImmediate as breathe } from 'node:timers/promises';
import type { Handlers } from '#shared/bridge/contract';
import type { Exported } from '#shared/bridge/records';
import type { Settings } from '#shared/bridge/settings';
import { localDate } from '#shared/daily/dates';
import type { PlayedGame } from '#shared/records/game-record';
import { MAX_BACKUP_BYTES } from '#shared/records/limits';
import { message } from '#shared/messages/message';
import { fail, succeed } from '#shared/result';
import type { Core } from '../core';
import type { DailyService } from '../daily/daily';
import { byMonth } from '../records/results';
import { writeBackup, type Backup } from './backup-file';
import { takeUnfinishedGames, unfinishedGames, withoutLossesInPlay } from './games-in-progress';
import { readBackup } from './read-backup';

/** Leaves room for an editor to indent the file without making it too large to import. */
const MOST_BYTES_WRITTEN = 0.9 * MAX_BACKUP_BYTES;

/** Gives up the moves of the oldest games, if it must, rather than write what cannot be read. */
export function writeWithin(backup: Backup, mostBytes: number) {
  const whole = writeBackup(backup);
  let excess = Buffer.byteLength(whole) - mostBytes;
  let movesLeftOut = 0;
  if (excess <= 0) return { text: whole, movesLeftOut };
  const results = backup.results.map((game) => {
    if (excess <= 0 || !game.moves) return game;
    excess -= JSON.stringify(game.moves).length - 'null'.length;
    excess -= JSON.stringify(game.origins ?? null).length - 'null'.length;
    movesLeftOut++;
    return { ...game, moves: null, origins: null };
  });
  return { text: writeBackup({ ...backup, results }), movesLeftOut };
}

export function backupCalls(
  core: Core,
  daily: DailyService,
): Handlers<'exportBackup' | 'importBackup'> {
  const { settings, library, results, reviews, assistedDeals, ownGames, host } = core;

  async function exportAll(): Promise<Exported> {
    // Taken in one step with the list of results, so that a game that ends meanwhile is in one.
    const unfinished = unfinishedGames(core);
    const games: PlayedGame[][] = [];
    for (const month of byMonth(results.all())) {
      games.push(results.withMoves(month));
      await breathe();
    }
    const backup = {
      settings: settings.current,
      pictures: core.pictures.urls(),
      favourites: library.shelves.favourites,
      recent: library.shelves.recent,
      ownGames: ownGames.kept,
      lessons: { offered: library.shelves.offered, learnt: library.shelves.learnt },
      daily: daily.progress,
      assistedDeals: assistedDeals.list(),
      ...unfinished,
      reviews: reviews.all(),
      results: games.flat(),
    };
    return {
      ...writeWithin(backup, MOST_BYTES_WRITTEN),
      fileName: `baize-backup-${localDate(host.now())}.json`,
      results: backup.results.length,
    };
  }

  function takeShelves({ favourites, recent, lessons }: Backup): number {
    if (lessons) library.addLessons(lessons);
    const held = library.shelves;
    const all = [...new Set([...held.favourites, ...favourites])];
    library.change({ favourites: all, recent: [...new Set([...held.recent, ...recent])] });
    return all.length - held.favourites.length;
  }

  function takeSettings(given: Partial<Settings>): number {
    const changes = Object.entries(given).filter(
      ([name, value]) => value !== settings.current[name as keyof Settings],
    );
    if (changes.length > 0) settings.change(Object.fromEntries(changes));
    return changes.length;
  }

  return {
    exportBackup: async () => succeed(await exportAll()),
    // It never yields, so no move falls in the middle of it and its writes are stored as one.
    importBackup: ({ text, withSettings }) => {
      const read = readBackup(host.games, text);
      if (!read.ok) return fail(message('backup-refused', { cause: read.error }));
      const backup = read.value;
      const shelved = ownGames.takeIn(backup.ownGames);
      const added = results.add(withoutLossesInPlay(core, backup.results));
      reviews.takeIn(backup.reviews);
      assistedDeals.takeInRecords();
      assistedDeals.add(backup.assistedDeals);
      const pictures = core.pictures.takeIn(backup.pictures ?? {}, withSettings);
      return succeed({
        results: added,
        dailies: daily.merge(backup.daily),
        favourites: takeShelves(backup),
        ownGames: shelved,
        ...takeUnfinishedGames(core, backup),
        settings: pictures + (withSettings ? takeSettings(backup.settings) : 0),
      });
    },
  };
}
