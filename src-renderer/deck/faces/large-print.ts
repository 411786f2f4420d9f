import { rankOf, suitOf } from '#shared/cards/card';
import { INDEX_MEASURES } from '#shared/layout/spread';
import { COURT_INKS } from '../palette';
import { paintRank, paintSuit, SUIT_OUTLINES } from '../signs';
import { JACK, type FaceSet } from './face-set';

/** The rank leads, in the index and on the body. A court is told by its gold ground. */
export const LARGE_PRINT: FaceSet = {
  capHeight: INDEX_MEASURES.largePrint.rank,
  column: 0.17,
  widening: 0.1,
  isHeavy: true,
  cornerSuit: 0.215,
  edgeSuit: 0.21,
  suits: SUIT_OUTLINES,
  paintBody(pen, { face, ink, letter, isSideways }) {
    // Part of a second rank, showing in a fan, would be read along with the first.
    if (isSideways) return;
    // In hundredths, as type is not set true at a size of less than a pixel.
    pen.scale(0.01, 0.01);
    if (rankOf(face) >= JACK) {
      pen.beginPath();
      pen.roundRect(7, 38, 86, 95, 4);
      pen.fillStyle = `${COURT_INKS.gold}40`;
      pen.fill();
      pen.fillStyle = ink;
    }
    paintRank(pen, letter, { x: 50, baseline: 97, capHeight: 51, maxWidth: 78 });
    paintSuit(pen, suitOf(face), 50, 116, 27);
  },
};
