import { JOKER, rankOf, suitOf, type Face } from '#shared/cards/card';
import { rankIndex } from '#shared/cards/words';
import type { Index } from '#shared/layout/spread';
import type { Art } from '../art';
import { isolated, type Pen } from '../canvas';
import { paintRank, paintSuit } from '../signs';
import { paintJoker } from './joker';

/** In card widths, as are all measures here. */
const TOP_MARGIN = 0.058;

/** Prints on a blank card `width` pixels wide, whose corner is at the origin. */
export function paintFace(pen: Pen, face: Face, width: number, art: Art, index: Index): void {
  const { edge, size } = index;
  const { capHeight, cornerSuit, edgeSuit, widening, suits } = art.faces;
  if (face === JOKER) return paintJoker(pen, width, capHeight * size, TOP_MARGIN * size);
  const isSideways = edge === 'left' || edge === 'right';
  const suit = suitOf(face);
  const [ink, letter] = [art.inks[suit], art.letter(rankIndex(rankOf(face)))];
  const column = art.faces.column + (edge === 'top' && letter.length > 1 ? widening / 2 : 0);
  const fromEdge = (inset: number) => (edge === 'right' ? 1 - inset : inset);
  pen.fillStyle = ink;
  isolated(pen, () => {
    pen.scale(width, width);
    isolated(pen, () => {
      const top = size > 1 ? (capHeight + 0.1) * size : 0;
      const depth = isSideways ? (capHeight + edgeSuit + 0.16) * size : top;
      const [near, far, inner] = [0, 1, column * 2 * size].map(fromEdge);
      if (depth) pen.clip(new Path2D(`M${inner} ${top}H${far}V2H${near}V${depth}H${inner}Z`));
      art.faces.paintBody(pen, { face, ink, letter, edge, isSideways });
    });
    const pip = (x: number, y: number, height: number) =>
      paintSuit(pen, suit, fromEdge(x * size), y * size, height * size, suits);
    const suitLeft = edge === 'corner' ? column * 2 : 1 / size - 0.06 - cornerSuit;
    pip(suitLeft + cornerSuit / 2, TOP_MARGIN + capHeight / 2, cornerSuit);
    if (isSideways) pip(column, capHeight + 0.115 + edgeSuit / 2, edgeSuit);
  });
  paintRank(pen, letter, {
    isHeavy: art.faces.isHeavy,
    x: fromEdge(column * size) * width,
    baseline: (TOP_MARGIN + capHeight) * size * width,
    capHeight: capHeight * size * width,
    maxWidth: (column * 2 - 0.065) * size * width,
  });
}
