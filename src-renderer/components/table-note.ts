import {
  bestOf,
  clamp,
  overlapArea,
  type Box,
  type Point,
  type Size,
} from '#shared/layout/geometry';

/** What a note should not cover, and how much that matters for each unit of area. */
export interface Obstacle {
  box: Box;
  weight: number;
}

/** A note's size in the units of a table that fills the note's parent. */
export function sizeOn(table: Size, note: HTMLElement): Size {
  const scale = table.width / note.parentElement!.clientWidth;
  return { width: note.offsetWidth * scale, height: note.offsetHeight * scale };
}

/** Moves a note to whichever top left corner keeps it on the table at least cost, and gives its box. */
export function placeNote(
  table: Size,
  note: HTMLElement,
  corners: readonly Point[],
  obstacles: readonly Obstacle[],
  costOf: (box: Box) => number = () => 0,
): Box {
  const size = sizeOn(table, note);
  const margin = table.width / 200;
  const boxes = corners.map(({ x, y }) => ({
    ...size,
    x: clamp(x, margin, table.width - size.width - margin),
    y: clamp(y, margin, table.height - size.height - margin),
  }));
  const cost = (box: Box) =>
    obstacles.reduce((sum, each) => sum + overlapArea(box, each.box) * each.weight, costOf(box));
  // Rounded, so that of places that are as good the first is taken.
  const best = bestOf(boxes, (box) => -Math.round(cost(box)))!;
  note.style.left = `${(100 * best.x) / table.width}%`;
  note.style.top = `${(100 * best.y) / table.height}%`;
  return best;
}
