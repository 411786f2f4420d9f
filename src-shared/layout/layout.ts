import { arrangements } from './arrangements';
import type { Block, PileStyle } from './blocks';
import {
  bestOf,
  boxAround,
  CARD_HEIGHT,
  centerOf,
  clamp,
  union,
  type Box,
  type Point,
  type Size,
} from './geometry';
import type { PlannedTable } from './plan';

export interface PilePlace extends PileStyle {
  /** Its cards stay inside this, however many there are. */
  room: Box;
  /** The centre of its first card. */
  home: Point;
  /** Its bottom card can be lifted by itself. */
  freeBottom?: boolean;
}

/** In the pixels of the size asked for. */
export interface Layout extends Size {
  cardWidth: number;
  cardHeight: number;
  largePrint: boolean;
  /** By pile name, with `d` for the place to click for a redeal. */
  places: Map<string, PilePlace>;
  /** Under the groups of piles that could be taken for part of the tableau, and under lanes. */
  mats: Box[];
}

export interface LayoutOptions {
  leftHanded?: boolean;
  largePrint?: boolean;
  /** No column will grow, as in a picture, so a rack would only leave bare felt beside it. */
  isStill?: boolean;
}

// In card widths.
const NARROWEST_PITCH = 1.08;
const MARGIN = 0.16;
const MAT_BORDER = 0.075;
const LANE_BORDER = 0.035;
/** The height in which a long column lies at its ease. */
const EASY_COLUMN = 8.5;
const AMPLE_TABLE_HEIGHT = 6.2;
/** A game of few piles would otherwise get cards as large as saucers. */
const SMALLEST_TABLE: Size = { width: 7.4, height: 4.7 };

const widthOf = (columns: number, pitch: number) => (columns - 1) * pitch + 1;

/** Where every pile of a game lies, with the cards as large as `size` allows. */
export function layOut(table: PlannedTable, size: Size, options: LayoutOptions = {}): Layout {
  const plan = options.isStill ? { ...table, homesOnlyCollect: false } : table;
  const choices = arrangements(plan, options.leftHanded ?? false);
  // Once cards are ample, larger ones are no reason to leave the usual arrangement.
  const ample = size.height / AMPLE_TABLE_HEIGHT;
  const worth = (width: number) => Math.min(width, ample + (width - ample) / 4);
  // Foundations that only collect are not worth any height that the columns could use.
  const ease = (block: Block) => (plan.homesOnlyCollect ? easeOf(block, size) : 1);
  const { block } =
    bestOf(choices, ({ block, appeal }) => worth(fit(block, size)) * ease(block) * appeal) ??
    choices[0];
  const unit = Math.max(1, Math.floor(fit(block, size)));
  const [width, height] = [size.width / unit, size.height / unit];

  // Spare width goes half to the gaps and half to the margins.
  const roomyPitch = (width - 2 * MARGIN - 1) / Math.max(1, block.columns - 1);
  const pitch = clamp((NARROWEST_PITCH + roomyPitch) / 2, NARROWEST_PITCH, block.widestPitch);
  const used = Math.min(height - 2 * MARGIN, block.height + block.slack);
  const left = (width - widthOf(block.columns, pitch)) / 2;
  const top = MARGIN + (height - 2 * MARGIN - used) * 0.4;

  const card = { width: unit, height: unit * CARD_HEIGHT };
  const places = block.place(0, top, used).map((slot): [string, PilePlace] => {
    const room = {
      x: (left + slot.column * pitch) * unit,
      y: slot.top * unit,
      width: widthOf(slot.columns, pitch) * unit,
      height: slot.height * unit,
    };
    const { style } = slot;
    const marks = plan.freeBottoms?.includes(style.name) && { freeBottom: true };
    return [style.name, { ...style, ...marks, room, home: homeIn(room, style, card) }];
  });
  return {
    ...size,
    cardWidth: card.width,
    cardHeight: card.height,
    largePrint: options.largePrint ?? false,
    places: new Map(places),
    mats: matsUnder(
      places.map(([, place]) => place),
      unit,
    ),
  };
}

function matsUnder(places: PilePlace[], cardWidth: number): Box[] {
  const groups = ['c', 'r', 'f'].flatMap((letter) => {
    const rooms = places.filter(({ name }) => name[0] === letter).map(({ room }) => room);
    if (rooms.length === 0) return [];
    const whole = rooms.reduce(union);
    const { width, height } = whole;
    const filled =
      rooms.reduce((area, room) => area + room.width * room.height, 0) / (width * height);
    const isGrid = filled > 0.6 && width > 1.5 * rooms[0].width && height > 1.5 * rooms[0].height;
    return letter === 'f' && !isGrid ? [] : [whole];
  });
  const lanes = new Map<number, Box>();
  for (const { room, inLane } of places) {
    if (inLane) lanes.set(room.y, union(lanes.get(room.y) ?? room, room));
  }
  return [
    ...groups.map((box) => grown(box, MAT_BORDER * cardWidth)),
    ...[...lanes.values()].map((box) => grown(box, LANE_BORDER * cardWidth)),
  ];
}

const grown = (box: Box, border: number): Box =>
  boxAround(centerOf(box), box.width + 2 * border, box.height + 2 * border);

/** The widest card with which the block fits. */
const fit = ({ columns, height }: Block, size: Size) =>
  Math.min(
    size.width / Math.max(SMALLEST_TABLE.width, widthOf(columns, NARROWEST_PITCH) + 2 * MARGIN),
    size.height / Math.max(SMALLEST_TABLE.height, height + 2 * MARGIN),
  );

/** Up to 1, by how much height the first column would get. */
function easeOf(block: Block, size: Size): number {
  const slots = block.place(0, 0, size.height / fit(block, size) - 2 * MARGIN);
  const column = slots.find(({ style }) => style.name === 't1');
  return Math.min(1, (column?.height ?? EASY_COLUMN) / EASY_COLUMN) ** 0.7;
}

function homeIn(room: Box, { spread }: PileStyle, card: Size): Point {
  if (spread === 'arc') return { x: room.x + room.width / 2, y: room.y + room.height / 2 };
  const left = spread === 'left' ? room.x + room.width - card.width : room.x;
  const top = spread === 'tucked' ? room.y + room.height - card.height : room.y;
  return { x: left + card.width / 2, y: top + card.height / 2 };
}
