import type { Handlers, Notice } from '#shared/bridge/contract';
import { findGame, GAMES } from '#shared/games/catalogue';
import type { Text } from '#shared/messages/message';
import { succeed } from '#shared/result';
import type { Storage } from '../storage/storage';
import { LibraryService } from './library';
import { NoticeBoard } from './notice-board';
import type { Host } from './services';
import { SettingsService } from './settings';
import { newAttempt, type Slot } from './table/attempt';
import { Dealer, randomDeal } from './table/dealer';
import { catchUpAutoMoves, moveCalls } from './table/move-calls';
import { openSavedGames, type SavedGames } from './table/saved-game';
import { Table } from './table/table';

/** What every other service is built on. */
export interface Core {
  host: Host;
  storage: Storage;
  notify: (notice: Notice<Text>) => void;
  settings: SettingsService;
  library: LibraryService;
  saves: SavedGames;
  table: Table;
  dealer: Dealer;
}

export function openCore(host: Host) {
  const now = () => host.now();
  const notices = new NoticeBoard(host.emit, host.words);
  const notify = (notice: Notice<Text>) => notices.post(notice);

  const storage = host.openStorage(notify);
  const settings = new SettingsService(storage, notify);
  const library = new LibraryService(storage);
  const saves = openSavedGames(storage, now);
  const table = new Table(firstSlot(library, saves, now), saves, now, host.emit);
  const dealer = new Dealer(table, saves, now);
  const core: Core = { host, storage, notify, settings, library, saves, table, dealer };

  table.listen((slot) => library.follow(slot));
  settings.listen((current, before) => {
    host.emit('settings', current);
    if (current.autoMove === before.autoMove) return;
    const update = catchUpAutoMoves(table, current.autoMove);
    if (update) host.emit('table', update);
  });

  const handlers = {
    open: () => {
      table.setVisible(true);
      const opening = { table: table.show('resume'), settings: settings.current };
      return succeed({ ...opening, language: host.words.language, notices: notices.forNewPage() });
    },
    setPaused: ({ paused }) => succeed(table.setPaused(paused)),
    setVisible: ({ visible }) => succeed(table.setVisible(visible)),
    changeSettings: (changes) => succeed(settings.change(changes)),
    ...moveCalls(table, () => settings.current.autoMove),
    ...dealer.calls(),
    ...library.calls(),
  } satisfies Partial<Handlers>;
  return { core, handlers };
}

/** The game that was left on the table, or else a fresh deal. */
function firstSlot(library: LibraryService, saves: SavedGames, now: () => number): Slot {
  const { onTable, recent } = library.shelves;
  const game = recent.map(findGame).find(Boolean) ?? GAMES[0];
  const saved = (onTable === null ? undefined : saves.load(onTable)) ?? saves.load(game.id);
  if (saved) return saved;
  const current = newAttempt({ game, houseRules: {}, deal: randomDeal(), daily: null }, now);
  const slot = { name: game.id, current };
  saves.save(slot);
  return slot;
}
