import type { Game } from '#shared/games/game';
import { gameName } from '#shared/games/words';
import type { GamePlan } from '#shared/layout/game-plan';
import { layOut } from '#shared/layout/layout';
import type { TableGame } from '../table/table-api';

/** What a table is handed of a game. The plan is of the rules in force, house rules included. */
export const tableGameOf = (game: Game, { table, gestures }: GamePlan): TableGame => ({
  name: gameName(game),
  gestures,
  isSpider: game.family === 'Spider',
  layOut: (size, options) => layOut(table, size, options),
});
