// Short ways to put down the shapes that the backs, tables and modern courts are made of.
import { seededRandom } from '#shared/cards/shuffle';
import { isolated, type Pen } from './canvas';

export const TURN = 2 * Math.PI;

/** A shape is SVG path data. */
export function fill(pen: Pen, color: string | CanvasGradient, shape: string): void {
  pen.fillStyle = color;
  pen.fill(new Path2D(shape));
}

export function stroke(pen: Pen, color: string, width: number, shape: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke(new Path2D(shape));
}

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0Z`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

export const sparkle = (x: number, y: number, reach: number): string =>
  `M${x} ${y - reach}Q${x} ${y} ${x + reach} ${y}Q${x} ${y} ${x} ${y + reach}Q${x} ${y} ${x - reach} ${y}Q${x} ${y} ${x} ${y - reach}Z`;

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** A closed line about the origin, whose distance from it goes by the angle. */
export const polar = (points: number, radius: (angle: number, index: number) => number): string =>
  `M${times(points, (index) => {
    const angle = (index / points) * TURN;
    const reach = radius(angle, index);
    return `${(reach * Math.sin(angle)).toFixed(2)} ${(-reach * Math.cos(angle)).toFixed(2)}`;
  }).join('L')}Z`;

export const star = (points: number, outer: number, inner: number): string =>
  polar(points * 2, (_, index) => (index % 2 ? inner : outer));

/** Paints with the origin moved, then turned by a share of a turn, then scaled. */
export function at(pen: Pen, [x, y, turn = 0, scale = 1]: readonly number[], paint: () => void) {
  isolated(pen, () => {
    pen.translate(x, y);
    pen.rotate(turn * TURN);
    pen.scale(scale, scale);
    paint();
  });
}

/** Paints it again at even turns about the origin. */
export function around(pen: Pen, count: number, paint: (index: number) => void): void {
  times(count, (index) => at(pen, [0, 0, index / count], () => paint(index)));
}

/** Paints it, and its mirror image in the upright through the origin. */
export function mirrored(pen: Pen, paint: () => void): void {
  for (const side of [1, -1]) {
    isolated(pen, () => {
      pen.scale(side, 1);
      paint();
    });
  }
}

/** Its colours are evenly spaced from `top` to `bottom`. */
export function wash(pen: Pen, top: number, bottom: number, colors: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

/** The same run of numbers from 0 to 1 each time, so that a picture is the same when repainted. */
export function scatter(seed: number): () => number {
  const random = seededRandom(seed);
  return () => random(65536) / 65536;
}
