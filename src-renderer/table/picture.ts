import type { Settings } from '#shared/bridge/settings';
import { boxAround, centerOf, union, type Size } from '#shared/layout/geometry';
import type { PositionView } from '#shared/play/view';
import { loadArt, type Art } from '../deck/art';
import { fitToScreen, paintCanvas } from '../deck/canvas';
import { Deck } from '../deck/deck';
import { paintMats } from '../deck/felt';
import type { Look } from '../deck/palette';
import { AnimatedCard } from './animation/animated-card';
import { bottomFirst, cardSprites, placeSprites } from './drawing/sprites';
import { pileGroups, type PileGroup } from './scene/pile-groups';
import { Scene } from './scene/scene';
import type { TableGame } from './table-api';

/** A picture shows the table as it would lie in a window this wide. */
const TABLE_WIDTH = 1200;
// As shares of the picture's width.
const MARGIN = 0.04;
const WIDEST_CARD = 0.13;
/** Pictures share decks, which come in sizes this far apart. */
const DECK_SIZE_RATIO = 2;
const DECKS_KEPT = 5;

type TableLook = Look & Pick<Settings, 'leftHanded'>;

/** Paints still pictures of tables, and keeps the decks and the felt that they share. */
export class TablePainter {
  /** The one used longest ago comes first. */
  private readonly decks = new Map<string, Deck>();
  private felt: { key: string; picture: HTMLCanvasElement } | undefined;

  /** Fills the canvas with a position, as it lies on the table. */
  async paint(
    canvas: HTMLCanvasElement,
    game: TableGame,
    view: PositionView,
    look: TableLook,
  ): Promise<void> {
    const art = await loadArt(look);
    const pen = fitToScreen(canvas);
    const { scene, zoom, left, top } = pictured(canvas, game, view, look);
    const { layout } = scene;
    const deck = this.deckAtLeast(layout.cardWidth * zoom, art);
    const cards = new Map([...scene.cards].map(([id, card]) => [id, new AnimatedCard(card)]));
    const sprites = [...placeSprites(scene, view, deck), ...cardSprites(cards, scene, deck)];

    pen.drawImage(this.feltFor(canvas, art), 0, 0);
    pen.translate(left, top);
    paintMats(pen, layout, zoom, art.felt);
    for (const { picture, x, y, angle, scale } of bottomFirst(sprites)) {
      const size = (scale * layout.cardWidth * zoom) / deck.width;
      const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
      pen.setTransform(cos, sin, -sin, cos, left + x * zoom, top + y * zoom);
      pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
    }
    pen.resetTransform();
  }

  private feltFor({ width, height }: Size, art: Art): HTMLCanvasElement {
    const key = [width, height, art.name].join();
    if (this.felt?.key !== key) {
      const picture = paintCanvas(width, height, (pen) => art.surface(pen, width, height));
      this.felt = { key, picture };
    }
    return this.felt.picture;
  }

  private deckAtLeast(cardWidth: number, art: Art): Deck {
    const { decks } = this;
    const width = Math.ceil(
      DECK_SIZE_RATIO ** Math.ceil(Math.log(cardWidth) / Math.log(DECK_SIZE_RATIO)),
    );
    const key = `${width} ${art.name}`;
    const deck = decks.get(key) ?? new Deck(width, art);
    decks.delete(key);
    decks.set(key, deck);
    if (decks.size > DECKS_KEPT) decks.delete([...decks.keys()][0]);
    return deck;
  }
}

function pictured(size: Size, game: TableGame, view: PositionView, look: TableLook) {
  const layout = game.layOut(
    { width: TABLE_WIDTH, height: (TABLE_WIDTH * size.height) / size.width },
    { leftHanded: look.leftHanded, largePrint: look.cardFaces === 'large-print', isStill: true },
  );
  const scene = new Scene(view.piles, layout);
  return { scene, ...framing(scene, size) };
}

/** Where each kind of pile lies in a picture of this size. */
export function groupsInPicture(...picture: Parameters<typeof pictured>): PileGroup[] {
  const { scene, zoom, left, top } = pictured(...picture);
  return pileGroups(scene).map(({ box: { x, y, width, height }, ...group }) => ({
    ...group,
    box: { x: left + x * zoom, y: top + y * zoom, width: width * zoom, height: height * zoom },
  }));
}

/** Centres what is dealt, leaving out the room that piles have yet to grow into. */
function framing({ layout, cards }: Scene, canvas: Size) {
  const { cardWidth, cardHeight, places, mats } = layout;
  const homes = [...places.values()].filter(({ unmarked }) => !unmarked).map(({ home }) => home);
  const bounds = [...homes, ...[...cards.values()].map(({ spot }) => spot)]
    .map((point) => boxAround(point, cardWidth, cardHeight))
    .concat(mats)
    .reduce(union);
  const margins = 2 * MARGIN * canvas.width;
  const zoom = Math.min(
    (canvas.width - margins) / bounds.width,
    (canvas.height - margins) / bounds.height,
    (WIDEST_CARD * canvas.width) / cardWidth,
  );
  const { x, y } = centerOf(bounds);
  return { zoom, left: canvas.width / 2 - x * zoom, top: canvas.height / 2 - y * zoom };
}
