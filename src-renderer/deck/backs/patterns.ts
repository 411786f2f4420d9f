// Backs that are one pattern from edge to edge.
import { around, at, box, disc, fill, star, stroke, times } from '../brush';
import type { Pen } from '../canvas';
import { WHOLE_CARD } from './back';

/** From the middle of the cloth outwards: each stripe's colour and width. */
const SETT = [
  ['#f4ead2', 0.8],
  ['#b3222b', 8],
  ['#10251f', 2],
  ['#b3222b', 2],
  ['#1d5140', 9],
  ['#10251f', 3],
  ['#1c2f5e', 5],
  ['#e8b943', 0.8],
] as const;

export function tartan(pen: Pen): void {
  const half = SETT.reduce((sum, [, width]) => sum + width, 0);
  const threads = () =>
    around(pen, 2, () => {
      let x = 0;
      for (const [color, width] of [...SETT, ...SETT.toReversed(), ...SETT]) {
        fill(pen, color, box(x - 0.05, -3 * half, width + 0.1, 6 * half));
        x += width;
      }
    });
  threads();
  // The weft goes over half the warp, in the slanting ribs of a twill.
  pen.clip(
    new Path2D(times(110, (rib) => `M${rib * 2.2 - 190} 70l140-140h1.1l-140 140Z`).join('')),
  );
  at(pen, [0, 0, 0.25], threads);
}

/** Glazed stars and crosses. */
export function tiles(pen: Pen): void {
  const [teal, blue, clay, white] = ['#14828c', '#173f73', '#d9772f', '#f6efdd'];
  const pitch = 31;
  const eightPoints = (reach: number) => star(8, reach, reach * 0.765);
  fill(pen, blue, WHOLE_CARD);
  for (let row = -3; row <= 2; row++) {
    for (let column = -2; column <= 2; column++) {
      at(pen, [column * pitch, (row + 0.5) * pitch], () => {
        fill(pen, teal, eightPoints(pitch / 2));
        stroke(pen, white, 1.3, eightPoints(pitch / 2));
        around(pen, 8, () => fill(pen, white, 'M0-3.6L-2.3-7.4L0-11.4L2.3-7.4Z'));
        fill(pen, clay, disc(0, 0, 2.9));
        at(pen, [pitch / 2, pitch / 2, 1 / 8], () => fill(pen, clay, star(4, 8, 2.2)));
      });
    }
  }
}

const BLOCK_COLORS = ['#1f3350', '#e4572e', '#f2b33d', '#f3e9d6', '#3d8b8b'];
/** Each in a square 2 wide. */
const BLOCK_SHAPES = {
  quarter: 'M-1-1H1A2 2 0 0 1-1 1Z',
  halves: 'M-1-1A1 1 0 0 0 1-1ZM-1 0A1 1 0 0 0 1 0Z',
  dot: disc(0, 0, 0.62),
  leaf: 'M-1 1A2 2 0 0 1 1-1A2 2 0 0 1-1 1Z',
};
/** The upper half, row by row: a shape, its quarter turns, and the colours of ground and shape. */
const BLOCKS = [
  [
    ['quarter', 2, 0, 2],
    ['quarter', 3, 0, 1],
    ['halves', 0, 4, 3],
    ['leaf', 0, 1, 0],
  ],
  [
    ['quarter', 1, 0, 3],
    ['quarter', 0, 0, 4],
    ['dot', 0, 2, 0],
    ['halves', 1, 0, 2],
  ],
  [
    ['leaf', 1, 1, 3],
    ['quarter', 2, 2, 1],
    ['quarter', 3, 3, 0],
    ['dot', 0, 4, 3],
  ],
] as const;

export function blocks(pen: Pen): void {
  pen.scale(93 / 8, 133 / 12);
  around(pen, 2, () =>
    BLOCKS.forEach((cells, row) =>
      cells.forEach(([shape, turns, ground, color], column) =>
        at(pen, [column * 2 - 3, row * 2 - 5, turns / 4], () => {
          fill(pen, BLOCK_COLORS[ground], box(-1.01, -1.01, 2.02, 2.02));
          fill(pen, BLOCK_COLORS[color], BLOCK_SHAPES[shape]);
        }),
      ),
    ),
  );
}
