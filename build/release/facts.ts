import type { AnswerOf, ArgumentOf, Bridge, CallName } from '#shared/bridge/contract';
import type { TableUpdate, TableView } from '#shared/bridge/table';
import { faceName } from '#shared/cards/names';
import type { CardView } from '#shared/play/view';
import { unwrap } from '#shared/result';

/** A call that gives its answer, or throws. */
export type Ask = <Name extends CallName>(
  name: Name,
  ...argument: undefined extends ArgumentOf<Name> ? [ArgumentOf<Name>?] : [ArgumentOf<Name>]
) => Promise<AnswerOf<Name>>;

export const asking =
  (call: Bridge['call']): Ask =>
  async (name, ...argument) =>
    unwrap(await call(name, ...argument));

interface Scope {
  games: string[];
  dailies: string[];
  withUndo?: boolean;
  /** The release could keep games, deals and pictures of the player's own, and reviews. */
  withOwn?: boolean;
}

const spell = ({ face }: CardView) => (face === null ? '?' : faceName(face));

/** What a view says of the game, without what differs from one run to the next. */
export function tableFacts(view: TableView) {
  const { game, deal, daily, piles, moveCount, score, canUndo, canRedo } = view;
  const cards = piles.map((pile) => pile.cards.map((card) => spell(card)).join(' ')).join('|');
  return { game, deal, daily, cards, moveCount, score, canUndo, canRedo };
}

/** What a player would miss, as told over the bridge. */
export async function factsOf(call: Bridge['call']) {
  const ask = asking(call);
  const { table, settings, notices } = await ask('open');
  const { tally } = await ask('statistics', { scope: 'standard' });
  return {
    table: tableFacts(table.view),
    settings,
    favourites: (await ask('library')).favourites,
    played: tally.played,
    won: tally.won,
    daysWon: (await ask('dailyCalendar', {})).daysWon,
    notices,
  };
}

/** The two ends that redo and undo reach. */
async function endsOf(ask: Ask, view: TableView) {
  while (view.canRedo) ({ view } = await ask('redo'));
  const last = tableFacts(view).cards;
  while (view.moveCount > 0) ({ view } = await ask('undo'));
  return { first: tableFacts(view).cards, last };
}

/** All that a data folder holds for its player, under the name of the kind of file that holds it. */
export async function everythingIn(ask: Ask, scope: Scope) {
  const { games, dailies, withUndo = true, withOwn } = scope;
  const { settings, table } = await ask('open');
  const { favourites } = await ask('library');
  const { games: results } = await ask('history', { page: 0 });
  const { days } = await ask('dailyCalendar', { month: dailies[0].slice(0, 7) });
  const replays: unknown[] = [];
  for (const { id, startedAt } of results) {
    replays.push((await ask('pastGame', { id, startedAt })).moves);
  }
  const found: Record<string, unknown> = {
    settings,
    library: { onTable: table.view.game, favourites },
    results,
    replays,
    daily: days.flatMap(({ date, state, win }) => (win ? [{ date, state, win }] : [])),
  };
  async function note(name: string, { view }: TableUpdate) {
    const minutes = Math.floor(view.elapsedMs / 60_000);
    found[`games/${name}`] = { ...tableFacts(view), houseRules: view.houseRules, minutes };
    if (withUndo) found[`undo in ${name}`] = await endsOf(ask, view);
  }
  for (const game of games) await note(game, await ask('switchGame', { game }));
  for (const date of dailies) await note(`daily.${date}`, await ask('playDaily', { date }));
  if (withOwn) {
    const own = await ask('ownGames');
    found['own-games'] = own;
    found.pictures = await ask('ownPictures');
    found.reviews = await ask('accuracy', { scope: 'standard' });
    for (const { id } of own) await note(id, await ask('switchGame', { game: id }));
    await note('brought', await ask('resumeBrought'));
  }
  await ask('changeSettings', { deals: 'winnable' });
  const { view } = await ask('newDeal', { game: 'klondike', houseRules: {} });
  found['deals/klondike'] = view.deal;
  return found;
}
