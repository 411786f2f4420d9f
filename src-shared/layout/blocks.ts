// A table is planned as nested blocks. Widths are in columns, each a card and the gap beside it,
// so that piles line up however wide the gaps become. Heights are in card widths.
import type { PileMarks, Spread } from '../rules/table-plan';
import { CARD_HEIGHT, RACK_STEP } from './geometry';

export interface PileStyle extends PileMarks {
  name: string;
  spread: Spread;
}

export interface Slot {
  style: PileStyle;
  column: number;
  columns: number;
  top: number;
  height: number;
}

export interface Block {
  columns: number;
  height: number;
  /** The further height that it could put to use. */
  slack: number;
  /** The widest that a column may grow, in card widths. */
  widestPitch: number;
  place(column: number, top: number, height: number): Slot[];
}

const ROW_GAP = 0.13;
const WIDEST_PITCH = 1.3;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const present = (blocks: readonly Block[]) => blocks.filter(({ columns }) => columns > 0);
const pitchOf = (blocks: Block[]) =>
  Math.min(WIDEST_PITCH, ...blocks.map(({ widestPitch }) => widestPitch));

export const space = (columns: number, height = 0): Block => ({
  columns,
  height,
  slack: 0,
  widestPitch: WIDEST_PITCH,
  place: () => [],
});

export const NOTHING = space(0);

export function pile(
  style: PileStyle,
  { columns = 1, height = CARD_HEIGHT, slack = 0 } = {},
): Block {
  return {
    ...space(columns, height),
    slack,
    place: (column, top, given) => [
      { style, column, columns, top, height: Math.min(given, height + slack) },
    ],
  };
}

/** Side by side with their tops level, `gap` columns apart. */
export function beside(all: readonly Block[], gap = 0): Block {
  const blocks = present(all);
  if (blocks.length === 0) return NOTHING;
  const height = Math.max(...blocks.map((block) => block.height));
  return {
    columns: sum(blocks.map(({ columns }) => columns + gap)) - gap,
    height,
    slack: Math.max(...blocks.map((block) => block.height + block.slack)) - height,
    widestPitch: pitchOf(blocks),
    place: (column, top, given) =>
      blocks.flatMap((block) => {
        const slots = block.place(column, top, given);
        column += block.columns + gap;
        return slots;
      }),
  };
}

/** One under another, sharing any spare height. `align` runs from 0, the left, to 1. */
export function above(all: readonly Block[], { gap = ROW_GAP, align = 0.5 } = {}): Block {
  const blocks = present(all);
  if (blocks.length === 0) return NOTHING;
  const columns = Math.max(...blocks.map((block) => block.columns));
  const height = sum(blocks.map((block) => block.height + gap)) - gap;
  const slack = sum(blocks.map((block) => block.slack));
  return {
    columns,
    height,
    slack,
    widestPitch: pitchOf(blocks),
    place(column, top, given) {
      const share = slack && Math.min(1, (given - height) / slack);
      return blocks.flatMap((block) => {
        const own = block.height + block.slack * share;
        const slots = block.place(column + (columns - block.columns) * align, top, own);
        top += own + gap;
        return slots;
      });
    },
  };
}

/** In reading order, in at most this many rows. */
export function inRows(blocks: readonly Block[], rows: number, align = 0.5): Block {
  const length = Math.ceil(blocks.length / rows);
  const lines = Array.from({ length: rows }, (_, row) =>
    beside(blocks.slice(row * length, (row + 1) * length)),
  );
  return above(lines, { align });
}

/** Down the first column and then the next, in at most this many rows. */
export function inColumns(blocks: readonly Block[], rows: number): Block {
  const count = Math.ceil(blocks.length / rows);
  const length = Math.ceil(blocks.length / count);
  return beside(
    Array.from({ length: count }, (_, column) =>
      above(blocks.slice(column * length, (column + 1) * length), { align: 0 }),
    ),
  );
}

/** At the two ends of a row that is `columns` wide. */
export const apart = (left: Block, right: Block, columns: number): Block =>
  beside([left, space(columns - left.columns - right.columns), right]);

/** Each block at its own place, where they may overlap. */
export function scattered(parts: readonly { block: Block; column: number; top: number }[]): Block {
  const columns = Math.max(...parts.map(({ block, column }) => column + block.columns));
  const height = Math.max(...parts.map(({ block, top }) => top + block.height));
  return {
    ...space(columns, height),
    widestPitch: pitchOf(parts.map(({ block }) => block)),
    place: (left, top) =>
      parts.flatMap(({ block, ...at }) =>
        block.place(left + at.column, top + at.top, block.height),
      ),
  };
}

/** Down one column, each on all but the top of the one before. */
export function rack(blocks: readonly Block[]): Block {
  const whole = scattered(blocks.map((block, row) => ({ block, column: 0, top: row * RACK_STEP })));
  return {
    ...whole,
    place: (...at) =>
      whole.place(...at).map((slot, row) => ({
        ...slot,
        style: { ...slot.style, racked: row < blocks.length - 1 },
      })),
  };
}

/** Halfway down whatever height it is given. */
export const centered = (block: Block): Block => ({
  ...block,
  slack: 0,
  place: (column, top, given) =>
    block.place(column, top + (given - block.height) / 2, block.height),
});
