import type { Game } from '#shared/games/game';
import { gameName } from '#shared/games/words';
import { layOut } from '#shared/layout/layout';
import { gesturesOf } from '#shared/play/gestures';
import type { TableGame } from '../table/table-api';

/** What a table is handed of a game, which house rules may have changed. */
export const tableGameOf = (game: Game, rules = game.rules): TableGame => ({
  name: gameName(game),
  gestures: gesturesOf(rules),
  isSpider: game.family === 'Spider',
  layOut: (size, options) => layOut(rules, size, options),
});
