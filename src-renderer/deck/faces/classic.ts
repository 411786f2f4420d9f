import { ACE, rankOf, suitOf, type Face } from '#shared/cards/card';
import { INDEX_MEASURES } from '#shared/layout/spread';
import type { Pen } from '../canvas';
import { COURT_INKS } from '../palette';
import { paintSuit, SUIT_OUTLINES } from '../signs';
import { paintCourt } from './courts';
import { JACK, type FaceSet, type Printing } from './face-set';

const COURT_FRAME = { x: 0.085, y: 0.3, width: 0.83, height: 1.03 };
const PIP_FIELD = { top: 0.435, height: 0.745, spread: 0.22, size: 0.222 };
/** Keeps clear of the strip that a sideways fan leaves in sight. */
const NARROW_PIP_FIELD = { ...PIP_FIELD, spread: 0.115, size: 0.15 };
/** For two to ten: the heights, from 0 to 1, of the pips in the side columns and in the middle. */
const PIP_ROWS: readonly (readonly [sides: number[], middle: number[]])[] = [
  [[], [0, 1]],
  [[], [0, 0.5, 1]],
  [[0, 1], []],
  [[0, 1], [0.5]],
  [[0, 0.5, 1], []],
  [[0, 0.5, 1], [0.25]],
  [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  [[0, 1 / 3, 2 / 3, 1], [0.5]],
  [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
];

export const CLASSIC: FaceSet = {
  capHeight: INDEX_MEASURES.classic.rank,
  column: 0.14,
  widening: 0,
  cornerSuit: 0.18,
  edgeSuit: 0.175,
  suits: SUIT_OUTLINES,
  paintBody(pen, printing) {
    const { face, isSideways } = printing;
    if (rankOf(face) >= JACK) paintFramedCourt(pen, printing);
    else if (rankOf(face) === ACE) paintSuit(pen, suitOf(face), 0.5, 0.76, isSideways ? 0.42 : 0.6);
    else paintPips(pen, face, isSideways ? NARROW_PIP_FIELD : PIP_FIELD);
  },
};

function paintPips(pen: Pen, face: Face, { top, height, spread, size }: typeof PIP_FIELD): void {
  const [sides, middle] = PIP_ROWS[rankOf(face) - 1];
  const pip = (x: number, level: number) =>
    paintSuit(pen, suitOf(face), x, top + level * height, level > 0.5 ? -size : size);
  for (const level of middle) pip(0.5, level);
  for (const level of sides) {
    pip(0.5 - spread, level);
    pip(0.5 + spread, level);
  }
}

function paintFramedCourt(pen: Pen, { face, ink, edge }: Printing): void {
  const { x, y, width, height } = COURT_FRAME;
  const frame = new Path2D();
  frame.roundRect(x, y, width, height, 0.03);
  // The figure's empty corner goes under the index.
  if (edge === 'right') pen.transform(-1, 0, 0, 1, 1, 0);
  pen.strokeStyle = `${COURT_INKS.blue}99`;
  pen.lineWidth = 0.008;
  pen.stroke(frame);
  pen.clip(frame);
  paintCourt(pen, face, COURT_FRAME, ink);
}
