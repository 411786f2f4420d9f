import { ACE, JOKER, rankOf, suitOf, type Face } from '#shared/cards/card';
import { rankIndex } from '#shared/cards/words';
import { INDEX_MEASURES, type Index } from '#shared/layout/spread';
import { worded } from '../text/words';
import { isolated, type Pen } from './canvas';
import { JACK, paintCourt } from './courts';
import { paintJoker } from './joker';
import { COURT_INKS, suitInk, type Look } from './palette';
import { paintSuit, paintText } from './signs';

// All measures are in card widths.
const TOP_MARGIN = 0.058;
const STYLES = {
  classic: {
    capHeight: INDEX_MEASURES.classic.rank,
    column: 0.14,
    cornerSuit: 0.18,
    edgeSuit: 0.175,
  },
  'large-print': {
    capHeight: INDEX_MEASURES.largePrint.rank,
    column: 0.17,
    cornerSuit: 0.245,
    edgeSuit: 0.21,
  },
};
const COURT_FRAME = { x: 0.085, y: 0.3, width: 0.83, height: 1.03 };
/** The upper end of the figure alone, drawn larger. */
const BUST_FRAME = { x: 0.085, y: 0.37, width: 0.83, height: 0.96 };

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

/** Prints on a blank card `width` pixels wide, whose corner is at the origin. */
export function paintFace(pen: Pen, face: Face, width: number, look: Look, index: Index): void {
  const { edge, size } = index;
  const isSideways = edge === 'left' || edge === 'right';
  const [rank, suit] = [rankOf(face), suitOf(face)];
  const { capHeight, column, cornerSuit, edgeSuit } = STYLES[look.cardFaces];
  if (face === JOKER) return paintJoker(pen, width, capHeight * size, TOP_MARGIN * size);
  pen.fillStyle = suitInk(suit, look);
  isolated(pen, () => {
    if (edge === 'right') pen.transform(-1, 0, 0, 1, width, 0);
    pen.scale(width, width);
    isolated(pen, () => {
      if (isSideways) pen.clip(outside(column * 2 * size, (capHeight + edgeSuit + 0.16) * size));
      if (rank >= JACK) paintFramedCourt(pen, face, look);
      else if (look.cardFaces === 'large-print')
        paintSuit(pen, suit, 0.5, 0.88, isSideways ? 0.3 : 0.7);
      else if (rank === ACE) paintSuit(pen, suit, 0.5, 0.76, isSideways ? 0.42 : 0.6);
      else paintPips(pen, face, isSideways ? NARROW_PIP_FIELD : PIP_FIELD);
    });
    pen.scale(size, size);
    const suitLeft = edge === 'corner' ? column * 2 : 1 / size - 0.06 - cornerSuit;
    paintSuit(pen, suit, suitLeft + cornerSuit / 2, TOP_MARGIN + capHeight / 2, cornerSuit);
    if (isSideways) paintSuit(pen, suit, column, capHeight + 0.115 + edgeSuit / 2, edgeSuit);
  });
  paintText(pen, worded(rankIndex(rank)), {
    x: (edge === 'right' ? 1 - column * size : column * size) * width,
    baseline: (TOP_MARGIN + capHeight) * size * width,
    capHeight: capHeight * size * width,
    maxWidth: (column * 2 - 0.065) * size * width,
  });
}

/** All of the card but its top left corner. */
const outside = (width: number, height: number) =>
  new Path2D(`M${width} 0H1V2H0V${height}H${width}Z`);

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

function paintFramedCourt(pen: Pen, face: Face, look: Look): void {
  const large = look.cardFaces === 'large-print';
  const { x, y, width, height } = large ? BUST_FRAME : COURT_FRAME;
  const frame = new Path2D();
  frame.roundRect(x, y, width, height, 0.03);
  const figure = large
    ? { x: x - 0.12, y, width: width + 0.24, height: height * 1.75 }
    : { x, y, width, height };
  pen.strokeStyle = `${COURT_INKS.blue}99`;
  pen.lineWidth = 0.008;
  pen.stroke(frame);
  pen.clip(frame);
  paintCourt(pen, face, figure, look);
}
