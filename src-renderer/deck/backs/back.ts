import { CARD_HEIGHT } from '#shared/layout/geometry';
import { isolated, type Pen } from '../canvas';

/** Paints in card widths, about the card's centre. */
export type Back = (pen: Pen) => void;

/** All of a card that is 100 wide. */
export const WHOLE_CARD = 'M-50-70H50V70H-50Z';

/** The white edge is what parts one face-down card from the next. */
const BORDER = 0.035;

/** The printed part of a back, or a frame further in. */
export function panel(inset = BORDER): Path2D {
  const path = new Path2D();
  const [width, height] = [1 - inset * 2, CARD_HEIGHT - inset * 2];
  path.roundRect(-width / 2, -height / 2, width, height, 0.035);
  return path;
}

/** Prints on a blank card `width` pixels wide, whose corner is at the origin. */
export function paintBack(pen: Pen, width: number, back: Back): void {
  isolated(pen, () => {
    pen.scale(width, width);
    pen.translate(0.5, CARD_HEIGHT / 2);
    back(pen);
  });
}
