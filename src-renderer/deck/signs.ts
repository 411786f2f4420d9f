import { isolated, type Pen } from './canvas';

export const INDEX_FONT = 'Baize Index';
/** Of the index font, as a share of its size. */
const CAP_HEIGHT = 0.7;
const HEAVINESS = 0.025;

const lobe = (x: number, y: number) => `M${x - 23} ${y}a23 23 0 1 1 46 0a23 23 0 1 1-46 0Z`;

/** Clubs, diamonds, hearts and spades, each 100 high about its centre. */
export const SUIT_PATHS = [
  `${lobe(0, -27)}${lobe(-26, 11)}${lobe(26, 11)}M-12-12H12L14 4 4 14Q5 40 17 50H-17Q-5 40-4 14L-14 4Z`,
  'M0-52Q18-23 41 0Q18 23 0 52Q-18 23-41 0Q-18-23 0-52Z',
  'M0 49C-9 32-47 5-47-21C-47-38-36-47-23-47C-11-47-3-40 0-29C3-40 11-47 23-47C36-47 47-38 47-21C47 5 9 32 0 49Z',
  'M0-51C9-34 45-12 45 13C45 27 35 35 24 35C15 35 8 31 4 24C5 36 9 44 17 50H-17C-9 44-5 36-4 24C-8 31-15 35-24 35C-35 35-45 27-45 13C-45-12-9-34 0-51Z',
];
export const SUIT_OUTLINES = SUIT_PATHS.map((outline) => new Path2D(outline));

/** Centred on the point. A negative size turns it upside down. */
export function paintSuit(
  pen: Pen,
  suit: number,
  x: number,
  y: number,
  size: number,
  outlines = SUIT_OUTLINES,
): void {
  isolated(pen, () => {
    pen.translate(x, y);
    pen.scale(size / 100, size / 100);
    pen.fill(outlines[suit]);
  });
}

export interface Lettering {
  x: number;
  baseline: number;
  capHeight: number;
  maxWidth: number;
  isHeavy?: boolean;
}

/** Centred on `x`, and squeezed if it is too wide. */
export function paintText(pen: Pen, text: string, at: Lettering): void {
  setType(pen, at.capHeight);
  pen.fillText(text, at.x, Math.round(at.baseline), at.maxWidth);
  if (!at.isHeavy) return;
  // Printed again a hair to each side, which thickens it without raising or lowering it.
  for (const shift of [-HEAVINESS, HEAVINESS]) {
    pen.fillText(text, at.x + shift * at.capHeight, Math.round(at.baseline), at.maxWidth);
  }
}

/** Of a capital's height: how far the round letters dip below the line. */
const OVERSHOOT = 0.04;

/** Keeps the whole letter above the line, where the next card of a tight fan can't cover it. */
export function paintRank(pen: Pen, rank: string, at: Lettering): void {
  if (rank === 'Q') return paintQueen(pen, at);
  setType(pen, at.capHeight);
  const descent = pen.measureText(rank).actualBoundingBoxDescent;
  const rise = descent > 1 + OVERSHOOT * at.capHeight ? descent * 0.7 : 0;
  paintText(pen, rank, { ...at, baseline: at.baseline - rise, capHeight: at.capHeight - rise });
}

/** The font's tail hangs under the bowl, which alone reads as a nought. This one crosses it. */
function paintQueen(pen: Pen, at: Lettering): void {
  const height = at.capHeight;
  paintText(pen, 'O', { ...at, x: at.x - height * 0.04 });
  isolated(pen, () => {
    pen.translate(at.x, Math.round(at.baseline));
    pen.scale(height / 100, height / 100);
    pen.fill(new Path2D('M-14-45H6L48 1H27Z'));
  });
}

function setType(pen: Pen, capHeight: number): void {
  pen.font = `600 ${capHeight / CAP_HEIGHT}px "${INDEX_FONT}", sans-serif`;
  pen.textAlign = 'center';
}
