import drawings from 'virtual:court-cards';
import { makeFace, type Face } from '#shared/cards/card';
import type { Box } from '#shared/layout/geometry';
import { isolated, type Pen } from '../canvas';
import { COURT_INKS } from '../palette';
import { JACK } from './face-set';

const FIGURE = { width: 1300, height: 2000 };
/** Thinner lines than this, in pixels, only muddy the figure and cost time. */
const FINEST_LINE = 0.12;

const parsed = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  const path = parsed.get(data) ?? new Path2D(data);
  parsed.set(data, path);
  return path;
}

/** Fills `box` with a double-ended figure whose top left corner is empty. */
export function paintCourt(pen: Pen, face: Face, box: Box, ink: string): void {
  const { layers, mirrored } = drawings[face - makeFace(JACK, 0)];
  const inks = { ...COURT_INKS, suit: ink };
  const scale = box.width / FIGURE.width;
  const pixelsPerUnit = Math.abs(pen.getTransform().a) * scale;
  isolated(pen, () => {
    pen.translate(box.x, box.y);
    pen.scale(scale, box.height / FIGURE.height);
    if (mirrored) pen.transform(-1, 0, 0, 1, FIGURE.width, 0);
    pen.lineJoin = 'bevel';
    for (const { paint, path, lineWidth } of layers) {
      if (lineWidth && lineWidth * pixelsPerUnit < FINEST_LINE) continue;
      pen.fillStyle = pen.strokeStyle = inks[paint];
      pen.lineWidth = lineWidth ?? 1;
      for (let end = 0; end < 2; end++) {
        if (lineWidth) pen.stroke(pathOf(path));
        else pen.fill(pathOf(path));
        pen.transform(-1, 0, 0, -1, FIGURE.width, FIGURE.height);
      }
    }
  });
}
