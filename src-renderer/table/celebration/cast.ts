import { FACE_COUNT } from '#shared/cards/card';
import type { Scene } from '../scene/scene';
import { FACE_UP, type Performer } from './act';

/**
 * Exactly `count` performers, top cards first. With more cards than that each stands for several,
 * and with fewer the rest come from below the table's edge.
 */
export function castOf({ cards, layout }: Scene, count: number): Performer[] {
  const { width, height, cardWidth, cardHeight } = layout;
  const laid = [...cards.values()].sort(
    (first, second) => first.depth - second.depth || second.layer - first.layer,
  );
  const each = Math.max(1, laid.length / count);
  const shown = new Set(laid.map(({ face }) => face));
  const pack = Array.from({ length: FACE_COUNT }, (_, index) => FACE_COUNT - 1 - index);
  const spares = [...pack.filter((face) => !shown.has(face)), ...pack];
  let sparesUsed = 0;
  return Array.from({ length: count }, (_, index) => {
    const packet = laid.slice(Math.round(index * each), Math.round((index + 1) * each));
    const top = packet.at(0);
    const { x, y, angle, scale } = top?.spot ?? {
      x: width / 2,
      y: height + cardHeight,
      angle: 0,
      scale: 1,
    };
    const breadth = top?.face === null ? -1 : 1;
    return {
      face: top?.face ?? spares[sparesUsed++ % spares.length],
      home: { ...FACE_UP, x, y, angle, breadth, width: cardWidth * scale },
      cards: packet.map(({ id }) => id),
    };
  });
}
