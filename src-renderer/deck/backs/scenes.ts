// Backs drawn from nature.
import { around, at, disc, fill, mirrored, stroke, wash } from '../brush';
import type { Pen } from '../canvas';
import { WHOLE_CARD } from './back';

/** A sun going down behind rank on rank of waves. */
export function waves(pen: Pen): void {
  const [deep, foam] = ['#173a66', '#e9f0ee'];
  fill(pen, wash(pen, -70, 0, ['#b92f2a', '#e8703c']), WHOLE_CARD);
  fill(pen, '#fbe3ac', disc(0, -19, 27));
  pen.lineCap = pen.lineJoin = 'round';
  stroke(pen, '#fbe3ac', 1.6, 'M-50-44H-27M-38-39.5H-29M29-33H50M35-28.5H44');
  for (const bird of [
    [22, -54, 0.02, 1],
    [33, -48, 0.03, 0.7],
  ]) {
    at(pen, bird, () => stroke(pen, foam, 1, 'M-5-1Q-2-3 0 1Q2-3 5-1'));
  }
  for (let row = 0; row < 11; row++) {
    for (let column = -2; column <= 2; column++) {
      at(pen, [(column + (row % 2) / 2) * 31, 2 + row * 8.4], () => {
        fill(pen, (row * 2 + column + 2) % 5 ? deep : '#2b6f9e', disc(0, 0, 15.5));
        stroke(pen, foam, 1.2, disc(0, 0, 15.5));
        stroke(pen, `${foam}b3`, 0.7, disc(0, 0, 11.7) + disc(0, 0, 7.9) + disc(0, 0, 4.1));
      });
    }
  }
}

/** In one quarter of the card: where each grows, which way it points, and its size. */
const LEAVES = [
  [3, -17, 0.2, 0.8],
  [16, -24, 0.27, 1],
  [17, -25, 0.97, 0.8],
  [27, -36, 0.2, 0.95],
  [28, -44, 0.1, 1],
  [24, -54, 0.17, 0.95],
  [16, -57, 0.04, 0.6],
  [9, -55, 0.88, 0.75],
  [18, -3, 0.12, 0.9],
  [32, -10, 0.09, 0.85],
];
const FRUIT = [
  [13, -44, 0, 1],
  [33, 0, 0.25, 0.85],
];
const BLOSSOMS = [
  [38, -59, 0, 0.8],
  [0, -32, 0, 0.9],
  [40, -28, 0.1, 0.55],
];

/** Orange boughs, as on an old wallpaper. */
export function orchard(pen: Pen): void {
  const [ground, cream, orange] = ['#15302e', '#f5edd3', '#ee8f2c'];
  const blossom = () => {
    around(pen, 6, () => fill(pen, cream, 'M0 0Q-4-4 0-7Q4-4 0 0Z'));
    fill(pen, orange, disc(0, 0, 1.5));
  };
  const quarter = () => {
    stroke(pen, '#b9a86a', 1.1, 'M0-12C3-22 28-24 28-43C28-60 6-62 6-50M12 0C22-6 26-10 34-10');
    LEAVES.forEach((leaf, index) =>
      at(pen, leaf, () => {
        fill(pen, index % 2 ? '#4f8a5b' : '#8db572', 'M0 0C-6-4-5-11 0-16C5-11 6-4 0 0Z');
        stroke(pen, ground, 0.5, 'M0-1V-12');
      }),
    );
    for (const fruit of FRUIT) {
      at(pen, fruit, () => {
        fill(pen, orange, disc(0, 0, 7.4));
        stroke(pen, '#fbc877', 0.9, 'M-4.8-1.5A5 5 0 0 0-1.5 4.8');
      });
    }
    for (const each of BLOSSOMS) at(pen, each, blossom);
  };
  fill(pen, ground, WHOLE_CARD);
  around(pen, 2, () => mirrored(pen, quarter));
  at(pen, [0, 0, 0, 1.9], blossom);
}
