import type { FaceName } from '#shared/cards/card';
import { faceNamed } from '#shared/cards/names';
import { CARD_HEIGHT } from '#shared/layout/geometry';
import { loadArt } from './art';
import { fitToScreen } from './canvas';
import { Deck } from './deck';
import type { Look } from './palette';

const PADDING = 0.14;
const PITCH = 1.1;

/** A row of cards on the felt, as large as the canvas allows. A null card lies face down. */
export async function drawSample(
  canvas: HTMLCanvasElement,
  cards: readonly (FaceName | null)[],
  look: Look,
): Promise<void> {
  const art = await loadArt(look);
  const pen = fitToScreen(canvas);
  const { width, height } = canvas;
  const span = (cards.length - 1) * PITCH + 1;
  const cardWidth = Math.min(width / (span + PADDING * 2), height / (CARD_HEIGHT + PADDING * 2));
  const deck = new Deck(Math.floor(cardWidth), art);
  art.surface(pen, width, height);
  cards.forEach((name, index) => {
    const picture = deck.card(name && faceNamed(name));
    const middle = width / 2 + (index - (cards.length - 1) / 2) * PITCH * deck.width;
    const top = (height - picture.height) / 2;
    pen.drawImage(picture, Math.round(middle - picture.width / 2), Math.round(top));
  });
}
