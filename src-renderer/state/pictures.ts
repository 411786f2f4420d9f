import type { Settings } from '#shared/bridge/settings';
import type { Game } from '#shared/games/game';
import { planGame } from '#shared/layout/game-plan';
import type { Size } from '#shared/layout/geometry';
import { openingView } from '#shared/play/opening-view';
import { nameLook } from '../deck/art';
import { paintCanvas } from '../deck/canvas';
import { groupsInPicture, TablePainter } from '../table/picture';
import { tableGameOf } from './table-game';

/** One for the whole page, so that a deck painted for one picture serves the next. */
const painter = new TablePainter();

/** Fills the canvas with a game's first deal. */
export const drawOpening = (canvas: HTMLCanvasElement, game: Game, look: Settings): Promise<void> =>
  painter.paint(canvas, tableGameOf(game, planGame(game.rules)), openingView(game.rules, 1), look);

/** Differs wherever the picture would, but for its size. */
export const nameOpening = (game: Game, look: Settings): string =>
  [game.id, look.leftHanded, nameLook(look)].join();

/** Pictures painted ahead, by name. Each stands in until one is painted to the pixel. */
export const drafts = new Map<string, HTMLCanvasElement>();

export async function draftOpening(size: Size, game: Game, look: Settings): Promise<void> {
  const draft = paintCanvas(
    size.width * devicePixelRatio,
    size.height * devicePixelRatio,
    () => {},
  );
  const name = nameOpening(game, look);
  await drawOpening(draft, game, look);
  // A canvas puts off its drawing until it is read.
  draft.getContext('2d')?.getImageData(0, 0, 1, 1);
  drafts.set(name, draft);
}

export const groupsInOpening = (size: Size, game: Game, look: Settings) =>
  groupsInPicture(size, tableGameOf(game, planGame(game.rules)), openingView(game.rules, 1), look);
