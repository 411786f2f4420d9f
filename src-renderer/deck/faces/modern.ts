import { ACE, rankOf, suitOf } from '#shared/cards/card';
import { INDEX_MEASURES } from '#shared/layout/spread';
import { disc } from '../brush';
import { paintSuit } from '../signs';
import { JACK, type FaceSet } from './face-set';
import { paintPortrait } from './portraits';

/** Made with ruler and compasses. */
const SUITS = [
  `${disc(0, -26, 24)}${disc(-25, 12, 24)}${disc(25, 12, 24)}${disc(0, 0, 12)}M0 6L14 50H-14Z`,
  'M-4-49Q0-54 4-49L40-4Q43 0 40 4L4 49Q0 54-4 49L-40 4Q-43 0-40-4Z',
  'M0 47L-41 2A26 26 0 0 1 0-31A26 26 0 0 1 41 2Z',
  'M0-51L39-7A24 24 0 0 1 5 26L14 50H-14L-5 26A24 24 0 0 1-39-7Z',
].map((outline) => new Path2D(outline));

/** For two to ten: how many pips each row holds. They all stand upright. */
const ROWS = [
  [1, 1],
  [1, 2],
  [2, 2],
  [2, 1, 2],
  [2, 2, 2],
  [2, 3, 2],
  [3, 2, 3],
  [3, 3, 3],
  [2, 3, 3, 2],
];
const PANEL = { x: 0.06, y: 0.3, width: 0.88, height: 1.04 };
const MIDDLE = PANEL.y + PANEL.height / 2;

/** Flat shapes on a panel of the suit's colour, which an ace has in full. */
export const MODERN: FaceSet = {
  capHeight: INDEX_MEASURES.classic.rank,
  column: 0.14,
  widening: 0.04,
  cornerSuit: 0.18,
  edgeSuit: 0.175,
  suits: SUITS,
  paintBody(pen, { face, ink, edge, isSideways }) {
    const [rank, suit] = [rankOf(face), suitOf(face)];
    if (isSideways) {
      // The whole panel steps aside, and leaves the strip to the index.
      pen.translate(edge === 'left' ? 0.27 : 0.02, 0.3);
      pen.scale(0.71, 0.71);
    }
    pen.beginPath();
    pen.roundRect(PANEL.x, PANEL.y, PANEL.width, PANEL.height, 0.045);
    pen.fillStyle = rank === ACE ? ink : `${ink}14`;
    pen.fill();
    pen.clip();
    pen.fillStyle = rank === ACE ? '#ffffff' : ink;
    if (rank === ACE) return paintSuit(pen, suit, 0.5, MIDDLE, 0.54, SUITS);
    if (rank >= JACK) {
      pen.translate(0.5, PANEL.y);
      pen.scale(0.01, 0.01);
      paintPortrait(pen, rank - JACK, suit, ink);
      pen.fillStyle = '#ffffff';
      return paintSuit(pen, suit, 0, 95, 12, SUITS);
    }
    const rows = ROWS[rank - 1];
    const size = rank < 4 ? 0.3 : rank < 6 ? 0.25 : 0.205;
    const [across, down] = [size * 1.27, size * (rows.length > 3 ? 1.13 : 1.27)];
    rows.forEach((count, row) => {
      const y = MIDDLE + (row - (rows.length - 1) / 2) * down;
      for (let pip = 0; pip < count; pip++) {
        paintSuit(pen, suit, 0.5 + (pip - (count - 1) / 2) * across, y, size, SUITS);
      }
    });
  },
};
