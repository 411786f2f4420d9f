const MARGIN = 20;
const GAP = 16;
const NARROWEST_TILE = 216;
const PICTURE_SHAPE = 0.6;
/** In a low page a picture gives up its shape, down to this, so that a whole tile is in sight. */
const LOWEST_PICTURE = 120;
/** As gallery.css lays out a tile's words. */
const WORDS_HEIGHT = 134;

/** In a window of the usual size. */
export const TYPICAL_PICTURE = { width: 245, height: 245 * PICTURE_SHAPE };

/** Where every tile lies, worked out so that only those in sight need exist. */
export function measureGrid(width: number, height: number, count: number) {
  const room = width - 2 * MARGIN + GAP;
  const columns = Math.max(1, Math.floor(room / (NARROWEST_TILE + GAP)));
  const tileWidth = Math.floor(room / columns) - GAP;
  const tallest = Math.max(LOWEST_PICTURE, height - WORDS_HEIGHT - GAP);
  const tileHeight = Math.round(Math.min(tileWidth * PICTURE_SHAPE, tallest)) + WORDS_HEIGHT;
  const rowHeight = tileHeight + GAP;
  const rowsInSight = Math.ceil(height / rowHeight);
  return {
    columns,
    rowHeight,
    rowsInSight,
    height: Math.ceil(count / columns) * rowHeight + MARGIN,
    boxOf: (index: number) => ({
      left: `${MARGIN + (index % columns) * (tileWidth + GAP)}px`,
      top: `${4 + Math.floor(index / columns) * rowHeight}px`,
      width: `${tileWidth}px`,
      height: `${tileHeight}px`,
    }),
    /** The tiles in sight when `row` is at the top, with a row to spare either side. */
    around: (row: number): number[] => {
      const first = Math.max(0, row - 1) * columns;
      const end = Math.min(count, (row + rowsInSight + 2) * columns);
      return Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset);
    },
  };
}
