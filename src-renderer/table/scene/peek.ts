import { FULL_INDEX, spreadCards, type Spot } from '#shared/layout/spread';
import type { Hit, Scene } from './scene';

/** Where a look at a card shows it, by card id. A look at the waste spreads all of it. */
export function peekAt({ pile, card }: Hit, { layout }: Scene): Map<number, Spot> {
  if (!card || card.face === null) return new Map();
  if (pile.place.spread !== 'packet') {
    return new Map([[card.id, { ...card.spot, scale: 1, index: FULL_INDEX }]]);
  }
  const margin = layout.cardWidth / 4;
  const room = { ...pile.place.room, x: margin, width: layout.width - 2 * margin };
  const spots = spreadCards(pile.view, { ...pile.place, spread: 'right', room }, layout);
  // As near to its own place as its length allows.
  const spare = layout.width - margin - layout.cardWidth / 2 - spots[spots.length - 1].x;
  const shift = Math.min(pile.place.room.x - margin, spare);
  return new Map(
    spots.map((spot, height) => [pile.cards[height].id, { ...spot, x: spot.x + shift }]),
  );
}
