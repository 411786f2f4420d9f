import { message } from '#shared/messages/message';
import { worded } from '../../text/words';
import { isolated, type Pen } from '../canvas';
import { COURT_INKS } from '../palette';
import { paintText } from '../signs';

/** A jester's cap, 100 wide about its centre: three points, and the band that they spring from. */
const CAP = [
  ['red', 'M-24 26Q-26-2-46 0Q-36-24-14-6L0 26Z'],
  ['red', 'M24 26Q26-2 46 0Q36-24 14-6L0 26Z'],
  ['blue', 'M-13 26Q-22-14 0-42Q22-14 13 26Z'],
  ['gold', 'M-27 24Q0 18 27 24V36Q0 30-27 36Z'],
] as const;
const BELLS = [
  [-46, 6],
  [0, -46],
  [46, 6],
];

/** Its name stands where an index would, so that it shows in a column. */
export function paintJoker(pen: Pen, width: number, capHeight: number, topMargin: number): void {
  pen.fillStyle = COURT_INKS.blue;
  paintText(pen, worded(message('card-joker-index')), {
    x: width / 2,
    baseline: (topMargin + capHeight) * width,
    capHeight: capHeight * width,
    maxWidth: 0.86 * width,
  });
  isolated(pen, () => {
    pen.translate(width / 2, 0.85 * width);
    pen.scale(width / 125, width / 125);
    for (const [ink, outline] of CAP) {
      pen.fillStyle = COURT_INKS[ink];
      pen.fill(new Path2D(outline));
    }
    for (const [x, y] of BELLS) {
      pen.beginPath();
      pen.arc(x, y, 6.5, 0, 2 * Math.PI);
      pen.fill();
    }
  });
}
