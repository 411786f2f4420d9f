import { isBrought } from '#shared/games/deal-numbers';
import type { ArgumentOf } from '#shared/bridge/contract';
import type { Game } from '#shared/games/game';
import { gameName } from '#shared/games/words';
import { bridge } from '../bridge/client';
import { library, refreshLibrary } from '../state/library';
import { say } from '../state/remark';
import { returnToTable } from '../state/screens';
import { act, table, view } from '../state/table';
import { t } from '../text/words';

/** A daily challenge or a brought deal does not count: its game has an ordinary deal of its own. */
export const isOnTable = ({ id }: Game): boolean =>
  view.value.game === id && view.value.daily === null && !isBrought(view.value);

/** Goes to the table, with that game resumed or dealt. */
export function playGame(game: Pick<Game, 'id'>): void {
  void act(bridge.call('switchGame', { game: game.id })).then(() => table.peek()?.focus());
  returnToTable();
}

/** Deals a game that may not be the one on the table, and says if that displaced an unfinished one. */
export async function dealGame(
  game: Game,
  choice: Omit<ArgumentOf<'newDeal'>, 'game'>,
): Promise<void> {
  returnToTable();
  // Calls are answered in order, so the library is the one from before the deal.
  const [displaces, isDealt] = await Promise.all([
    refreshLibrary().then(() => library.value.inProgress.includes(game.id)),
    act(bridge.call('newDeal', { game: game.id, ...choice })),
  ]);
  if (displaces && isDealt) {
    say(t('choose-deal-displaced', { game: gameName(game) }));
  }
}
