import type { Settings } from '#shared/bridge/settings';
import type { Game } from '#shared/games/game';
import { planGame } from '#shared/layout/game-plan';
import type { Size } from '#shared/layout/geometry';
import { openingView } from '#shared/play/opening-view';
import { groupsInPicture, TablePainter } from '../table/picture';
import { tableGameOf } from './table-game';

/** One for the whole page, so that a deck painted for one picture serves the next. */
const painter = new TablePainter();

/** Fills the canvas with a game's first deal. */
export const drawOpening = (canvas: HTMLCanvasElement, game: Game, look: Settings): Promise<void> =>
  painter.paint(canvas, tableGameOf(game, planGame(game.rules)), openingView(game.rules, 1), look);

export const groupsInOpening = (size: Size, game: Game, look: Settings) =>
  groupsInPicture(size, tableGameOf(game, planGame(game.rules)), openingView(game.rules, 1), look);
