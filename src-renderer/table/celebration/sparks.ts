import { SUITS } from '#shared/cards/card';
import type { Point } from '#shared/layout/geometry';
import { paintCanvas, type Pen } from '../../deck/canvas';
import { paintSuit, SUIT_OUTLINES } from '../../deck/signs';
import type { Spark } from './act';

/** Clubs, diamonds, hearts and spades, as lights in the dark. */
const COLORS = ['#7df5b0', '#ffd25e', '#ff7088', '#8fd0ff'];
const PIP = 40;
/** The picture's side, in pips. */
const HALO = 2.2;

const PIPS = SUITS.map((_, suit) =>
  paintCanvas(PIP * HALO, PIP * HALO, (pen) => {
    pen.fillStyle = pen.shadowColor = COLORS[suit];
    pen.shadowBlur = PIP / 2;
    paintSuit(pen, suit, (PIP * HALO) / 2, (PIP * HALO) / 2, PIP);
  }),
);

export function paintSpark(pen: Pen, { x, y, tail, suit, size, brightness }: Spark): void {
  if (tail) {
    // A sliver, as wide as a third of the pip at its head.
    const across = Math.atan2(tail.y - y, tail.x - x) + Math.PI / 2;
    const [right, down] = [(Math.cos(across) * size) / 6, (Math.sin(across) * size) / 6];
    pen.globalAlpha = brightness * 0.55;
    pen.fillStyle = COLORS[suit];
    pen.beginPath();
    pen.moveTo(tail.x, tail.y);
    pen.lineTo(x + right, y + down);
    pen.lineTo(x - right, y - down);
    pen.fill();
  }
  const side = size * HALO;
  pen.globalAlpha = brightness;
  pen.drawImage(PIPS[suit], x - side / 2, y - side / 2, side, side);
  pen.globalAlpha = 1;
}

/** On a honeycomb grid. The outlines are 100 high. */
export function pointsOf(suit: number): Point[] {
  const GAP = 7.6;
  const points: Point[] = [];
  paintCanvas(1, 1, (pen) => {
    for (let row = -8; row <= 8; row++) {
      for (let column = -7; column <= 7; column++) {
        const [x, y] = [(column + (row % 2) / 2) * GAP, row * GAP * 0.87];
        if (pen.isPointInPath(SUIT_OUTLINES[suit], x, y)) points.push({ x: x / 100, y: y / 100 });
      }
    }
  });
  return points;
}
