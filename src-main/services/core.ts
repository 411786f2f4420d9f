import type { Game } from '#shared/games/game';
import type { Notify, Storage } from '../storage/storage';
import { DealReserves } from './assist/deal-reserves';
import { LibraryService } from './library';
import { NoticeBoard } from './notice-board';
import { OwnPicturesService } from './own-pictures';
import { OwnGames } from './own-games/own-games';
import { KeptReviews } from './records/kept-reviews';
import { Results } from './records/results';
import type { Host } from './services';
import { SettingsService } from './settings';
import { AssistedDeals } from './table/assisted-deals';
import { newAttempt } from './table/attempt';
import { Dealer, type PickDeal } from './table/dealer';
import { randomDeal } from './table/random-deal';
import { SavedGames } from './table/saved-game';
import type { Slot } from './table/slot';
import { Table } from './table/table';

/** The state that every call is answered from. Each part is built from those above it. */
export interface Core {
  /** Its games include the player's own. */
  host: Host;
  notices: NoticeBoard;
  notify: Notify;
  storage: Storage;
  ownGames: OwnGames;
  settings: SettingsService;
  pictures: OwnPicturesService;
  library: LibraryService;
  results: Results;
  reviews: KeptReviews;
  assistedDeals: AssistedDeals;
  reserves: DealReserves;
  saves: SavedGames;
  table: Table;
  dealer: Dealer;
}

export function openCore(host: Host): Core {
  const { emit } = host;
  const now = () => host.now();
  const notices = new NoticeBoard(emit, host.words);
  const notify: Notify = (notice) => notices.post(notice);

  const storage = host.openStorage(notify);
  const ownGames = new OwnGames(storage, host);
  const games = ownGames.registry;
  const settings = new SettingsService(storage, notify);
  const pictures = new OwnPicturesService(storage, emit);
  const library = new LibraryService(storage, games);
  const results = new Results(storage);
  const assistedDeals = new AssistedDeals(storage, results);
  const reserves = new DealReserves(storage, games);
  const saves = new SavedGames(storage, games, now);

  const lastGame = () =>
    library.shelves.recent.map((id) => games.find(id)).find(Boolean) ?? games.list()[0];
  const first = firstSlot(saves, library.shelves.onTable, lastGame(), now);
  const table = new Table(first, saves, now, emit, lastGame);
  const pickDeal: PickDeal = (game, houseRules) =>
    reserves.pick(game, houseRules, settings.current.deals);
  const dealer = new Dealer(table, assistedDeals, pickDeal, now);

  table.listen((slot) => library.follow(slot));
  settings.listen((current) => emit('settings', current));
  host.words.choose(settings.current.language);
  settings.listen(({ language }) => host.words.choose(language));
  host.words.listen(() => emit('language', host.words.language));
  return {
    host: { ...host, games },
    notices,
    notify,
    storage,
    ownGames,
    settings,
    pictures,
    library,
    results,
    reviews: new KeptReviews(storage),
    assistedDeals,
    reserves,
    saves,
    table,
    dealer,
  };
}

/** The game that was left on the table, or else a fresh deal. */
function firstSlot(saves: SavedGames, onTable: string | null, game: Game, now: () => number): Slot {
  const saved = (onTable === null ? undefined : saves.load(onTable)) ?? saves.load(game.id);
  if (saved) return saved;
  const current = newAttempt({ game, houseRules: {}, deal: randomDeal(), daily: null }, now);
  const slot = { name: game.id, current, setAside: [] };
  saves.save(slot);
  return slot;
}
