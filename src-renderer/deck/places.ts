import { rankIndex } from '#shared/cards/words';
import { CARD_HEIGHT, RACK_STEP } from '#shared/layout/geometry';
import type { Sign } from '#shared/layout/labels';
import type { Art } from './art';
import { paintCanvas, type Pen } from './canvas';
import { paintSuit, paintText } from './signs';

/** Of the marking's colour, as the last two digits of its code. */
const STRENGTHS = {
  usual: { outline: '4d', sign: '80', closed: '1c', cross: '2b' },
  bold: { outline: 'e6', sign: 'ff', closed: '80', cross: '99' },
};

/** The outline of a card `width` pixels wide with its corner at the origin, grown by `outset`. */
export function cardOutline(width: number, outset = 0): Path2D {
  const path = new Path2D();
  const height = Math.round(width * CARD_HEIGHT);
  path.roundRect(
    -outset,
    -outset,
    width + outset * 2,
    height + outset * 2,
    Math.max(0, width * 0.07 + outset),
  );
  return path;
}

/** By the even-odd rule, what the next place in a rack leaves in sight. */
export function topOfPlace(width: number): Path2D {
  const path = new Path2D();
  path.rect(0, 0, width, 2 * width);
  path.addPath(cardOutline(width), new DOMMatrix().translate(0, RACK_STEP * width));
  return path;
}

/** An empty place, with a sign of what it takes. */
export function paintPlace(pen: Pen, takes: Sign, width: number, art: Art): void {
  const { marking, edge, isBold } = art.felt;
  const lineWidth = Math.max(1, Math.round(width / (isBold ? 40 : 60)));
  const strength = STRENGTHS[isBold ? 'bold' : 'usual'];
  const outline = cardOutline(width, -lineWidth / 2);
  const closed = takes.kind === 'closed';
  pen.fillStyle = isBold ? `${edge}99` : closed ? '#0000000d' : '#00000020';
  pen.fill(outline);
  pen.lineWidth = lineWidth;
  pen.strokeStyle = `${marking}${closed ? strength.closed : strength.outline}`;
  pen.stroke(outline);

  pen.fillStyle = pen.strokeStyle = `${marking}${strength.sign}`;
  if (takes.kind === 'rank') paintWanted(pen, takes.rank, takes.suit, width, art);
  if (takes.kind === 'words') {
    paintText(pen, art.letter(takes.words), {
      x: width / 2,
      baseline: 0.81 * width,
      capHeight: 0.22 * width,
      maxWidth: 0.8 * width,
    });
  }
  if (takes.kind === 'recycle') paintRoundArrow(pen, width);
  if (closed) paintCross(pen, width, `${marking}${strength.cross}`);
}

function paintWanted(
  pen: Pen,
  rank: number,
  suit: number | undefined,
  width: number,
  art: Art,
): void {
  const baseline = (suit === undefined ? 0.88 : 0.68) * width;
  paintText(pen, art.letter(rankIndex(rank)), {
    x: width / 2,
    baseline,
    capHeight: 0.36 * width,
    maxWidth: width,
  });
  if (suit !== undefined)
    paintSuit(pen, suit, width / 2, 0.93 * width, 0.3 * width, art.faces.suits);
}

function paintRoundArrow(pen: Pen, width: number): void {
  pen.translate(width / 2, width * 0.6);
  pen.scale(width / 100, width / 100);
  pen.lineWidth = 7;
  pen.stroke(new Path2D('M22 0A22 22 0 1 1 0-22'));
  pen.fill(new Path2D('M0-34 17-22 0-10Z'));
}

function paintCross(pen: Pen, width: number, color: string): void {
  pen.translate(width / 2, (width * CARD_HEIGHT) / 2);
  pen.scale(width / 100, width / 100);
  pen.strokeStyle = color;
  pen.lineWidth = 5;
  pen.lineCap = 'round';
  pen.stroke(new Path2D('M-11-11 11 11M11-11-11 11'));
}

/** A few short lines on a dark plate, no wider than a card. */
export function captionPicture(
  lines: readonly string[],
  cardWidth: number,
  zoom: number,
): HTMLCanvasElement {
  const capHeight = Math.max(
    0.095 * cardWidth,
    Math.min(8 * zoom * devicePixelRatio, 0.15 * cardWidth),
  );
  const lineHeight = capHeight * 1.55;
  // A Chinese character is as wide as two letters.
  const longest = Math.max(...lines.map((line) => line.replace(/\p{Script=Han}/gu, '..').length));
  const width = Math.ceil(Math.min(0.94 * cardWidth, capHeight * (longest * 0.62 + 1.5)));
  const height = Math.ceil(lines.length * lineHeight + capHeight * 0.5);
  return paintCanvas(width, height, (pen) => {
    pen.fillStyle = '#0b0f14e6';
    pen.roundRect(0, 0, width, height, capHeight * 0.6);
    pen.fill();
    pen.fillStyle = '#ffffff';
    lines.forEach((line, index) => {
      const baseline = (index + 1) * lineHeight;
      paintText(pen, line, {
        x: width / 2,
        baseline,
        capHeight,
        maxWidth: width - capHeight * 0.6,
      });
    });
  });
}
