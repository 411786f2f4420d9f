// Where each card of a pile lies. A long pile closes up and its covered cards take a smaller
// index; a very long one folds into lanes of smaller cards.
import type { CardView, PileView } from '../play/view';
import { bestOf, CARD_HEIGHT, clamp, turnedBox, type Box, type Point } from './geometry';
import type { Layout, PilePlace } from './layout';

export interface Pose extends Point {
  angle: number;
  scale: number;
}

/** How a card's rank and suit are printed, so that they show in the strip left uncovered. */
export interface Index {
  edge: 'top' | 'left' | 'right' | 'corner';
  /** As a share of the full size. */
  size: number;
}

export interface Spot extends Pose {
  index: Index;
}

export const FULL_INDEX: Index = { edge: 'top', size: 1 };

/**
 * In card widths: a rank's height, the strip that holds it, the step of a pile at its ease, and
 * that of a column with height to spare.
 */
export const INDEX_MEASURES = {
  classic: { rank: 0.183, strip: 0.25, step: 0.29, open: 0.7 },
  largePrint: { rank: 0.243, strip: 0.335, step: 0.36, open: 0.45 },
};
/** In pixels. */
export const SMALLEST_READABLE_RANK = 6;

const FACE_DOWN_STEP = { least: 0.055, most: 0.11 };
/** A column opens out if it has room for so many cards at this step. Less shows only slivers. */
const OPEN_COLUMN = { cards: 18, step: 0.42 };
/** An upright window's cards can be no wider, so its columns open sooner, face-down cards too. */
const UPRIGHT_COLUMN = { cards: 11, widest: CARD_HEIGHT / 2 };
const INDEX_SIZE_RATIO = 0.88;
const DEALS_SHOWN = 5;
/** The ways to fold a pile, gentlest first. The smallest cards need a larger index than usual. */
const FOLDS = [0, 1, 2].flatMap((steps) =>
  [2, 3].map((lanes) => ({ lanes, size: INDEX_SIZE_RATIO ** -steps })),
);
const SMALLEST_INDEX = 0.2;
const ARC = { step: 0.11, most: 0.3 };

const measuresOf = (layout: Layout) => INDEX_MEASURES[layout.largePrint ? 'largePrint' : 'classic'];
const flat = (x: number, y: number): Spot => ({ x, y, angle: 0, scale: 1, index: FULL_INDEX });

export const boxOf = (pose: Pose, { cardWidth, cardHeight }: Layout): Box =>
  turnedBox(pose, cardWidth * pose.scale, cardHeight * pose.scale, pose.angle);

/** The height in pixels of the rank printed on a card. */
export const rankHeight = ({ index, scale }: Spot, layout: Layout): number =>
  measuresOf(layout).rank * index.size * scale * layout.cardWidth;

/** The centre of each card, from bottom to top. */
export function spreadCards(
  { cards, spread: packet = 1 }: Pick<PileView, 'cards' | 'spread'>,
  place: PilePlace,
  layout: Layout,
): Spot[] {
  const { home, room } = place;
  switch (place.spread) {
    case 'squared':
      return stacked(cards.length, place, layout);
    case 'packet': {
      const buried = Math.max(0, cards.length - Math.max(1, packet));
      const beneath = Array.from({ length: buried }, () => flat(home.x, home.y));
      return [...beneath, ...inLine(cards.slice(buried), 'right', room, layout)];
    }
    case 'deals': {
      const size = place.dealSize ?? 1;
      const deals = Math.ceil(cards.length / size);
      const dealOf = (index: number) => deals - Math.ceil((cards.length - index) / size);
      const [across, down] = [room.width - layout.cardWidth, room.height - layout.cardHeight];
      const hidden = Math.max(0, deals - DEALS_SHOWN);
      return cards.map((_, index) => {
        const share = Math.max(0, dealOf(index) - hidden) / (DEALS_SHOWN - 1);
        return flat(home.x + share * across, home.y + share * down);
      });
    }
    case 'tucked': {
      const tucked = cards.findIndex(({ face }) => face === null);
      const raised = room.y + layout.cardHeight / 2;
      return cards.map((_, index) => flat(home.x, index < tucked ? raised : home.y));
    }
    case 'arc':
      return readable(inArc(cards.length, place, layout), cards, 'right', room, layout);
    default:
      return readable(inLine(cards, place.spread, room, layout), cards, place.spread, room, layout);
  }
}

/** A thick pile stands a little proud of the table. */
function stacked(count: number, { home }: PilePlace, { cardWidth }: Layout): Spot[] {
  return Array.from({ length: count }, (_, index) => {
    const rise = Math.min(3, Math.floor(index / 6)) * 0.013 * cardWidth;
    return flat(home.x - rise / 2, home.y - rise);
  });
}

const EDGE_IN_SIGHT = { down: 'top', left: 'right', right: 'left' } as const;
type Direction = keyof typeof EDGE_IN_SIGHT;

/** The widest steps of a column that has this much height beyond its first card. */
function openSteps(spare: number, layout: Layout): { up: number; down: number } {
  const { step: usual, open: widest } = measuresOf(layout);
  const isUpright = layout.height > layout.width;
  const roomy = spare / (isUpright ? UPRIGHT_COLUMN : OPEN_COLUMN).cards;
  if (roomy <= OPEN_COLUMN.step) return { up: 0, down: FACE_DOWN_STEP.most };
  const up = Math.min(roomy, widest);
  const down = isUpright
    ? Math.min(roomy, UPRIGHT_COLUMN.widest)
    : FACE_DOWN_STEP.most + up - usual;
  return { up, down };
}

function inLine(
  cards: CardView[],
  direction: Direction,
  room: Box,
  layout: Layout,
  { scale, size } = { scale: 1, size: 1 },
) {
  const unit = layout.cardWidth * scale;
  const { strip, step: usualStep } = measuresOf(layout);
  const spare = direction === 'down' ? room.height / unit - CARD_HEIGHT : room.width / unit - 1;
  const open = openSteps(direction === 'down' ? spare : 0, layout);
  const step = Math.max(usualStep * size, open.up);
  const up = cards.slice(0, -1).filter(({ face }) => face !== null).length;
  const down = Math.max(0, cards.length - 1 - up);
  const downStep = Math.min(
    clamp((spare - up * step) / Math.max(1, down), FACE_DOWN_STEP.least, open.down),
    spare / Math.max(1, down + up * 4),
  );
  const upStep = Math.min(step, (spare - down * downStep) / Math.max(1, up));
  const covered = { edge: EDGE_IN_SIGHT[direction], size: size * indexSize(upStep / strip / size) };
  const uncovered = size === 1 ? FULL_INDEX : { ...FULL_INDEX, size };

  let offset = 0;
  return cards.map(({ face }, position): Spot => {
    const along = offset * unit;
    offset += face === null ? downStep : upStep;
    const across = direction === 'down' ? 0 : along;
    return {
      x:
        direction === 'left' ? room.x + room.width - unit / 2 - across : room.x + unit / 2 + across,
      y: room.y + (unit * CARD_HEIGHT) / 2 + along - across,
      angle: 0,
      scale,
      index: face === null || position === cards.length - 1 ? uncovered : covered,
    };
  });
}

function inArc(count: number, { home, room }: PilePlace, layout: Layout): Spot[] {
  const gaps = Math.max(1, count - 1);
  const { strip, step: easyStep } = measuresOf(layout);
  const turn = Math.min(ARC.step, ARC.most / gaps);
  const outermost = turnedBox(home, 1, CARD_HEIGHT, (turn * gaps) / 2);
  const step = Math.min(easyStep - 0.02, (room.width / layout.cardWidth - outermost.width) / gaps);
  // Turning parts the cards further at the top, where the index is.
  const size = indexSize((step + turn * 0.3) / strip);
  return Array.from({ length: count }, (_, position) => {
    const fromMiddle = position - (count - 1) / 2;
    const angle = fromMiddle * turn;
    return {
      x: home.x + fromMiddle * step * layout.cardWidth,
      y: home.y + (angle * angle * 2.6 - 0.05) * layout.cardWidth,
      angle,
      scale: 1,
      index: position === count - 1 ? FULL_INDEX : { edge: 'left', size },
    };
  });
}

/** Sizes come in a few steps, as each one is a picture to paint. */
function indexSize(share: number): number {
  const steps = Math.ceil(Math.log(clamp(share, SMALLEST_INDEX, 1)) / Math.log(INDEX_SIZE_RATIO));
  return INDEX_SIZE_RATIO ** Math.abs(steps);
}

/** Folds a pile into as few lanes as will let its ranks be read. */
function readable(
  spots: Spot[],
  cards: CardView[],
  direction: Direction,
  room: Box,
  layout: Layout,
) {
  const legibility = (lying: Spot[]) =>
    Math.min(SMALLEST_READABLE_RANK, ...lying.map((spot) => rankHeight(spot, layout)));
  if (legibility(spots) === SMALLEST_READABLE_RANK) return spots;
  const folded = FOLDS.map((fold) => inLanes(fold, cards, direction, room, layout));
  return bestOf([spots, ...folded], legibility) ?? spots;
}

/** Smaller cards, each lane lying on all of the one before but its indices. */
function inLanes(
  { lanes, size }: (typeof FOLDS)[number],
  cards: CardView[],
  direction: Direction,
  room: Box,
  layout: Layout,
) {
  const isDown = direction === 'down';
  const stride = measuresOf(layout).strip * 2 * size;
  const breadth = (isDown ? 1 : CARD_HEIGHT) + stride * (lanes - 1);
  const scale = (isDown ? room.width : room.height) / layout.cardWidth / breadth;
  const perLane = Math.ceil(cards.filter(({ face }) => face !== null).length / lanes);
  const startOf = (lane: number) =>
    lane ? Math.max(0, cards.length - (lanes - lane) * perLane) : 0;
  const covered: Index['edge'] = isDown ? 'corner' : EDGE_IN_SIGHT[direction];
  return Array.from({ length: lanes }, (_, lane) => {
    const shift = lane * stride * scale * layout.cardWidth;
    const own = isDown ? { ...room, x: room.x + shift } : { ...room, y: room.y + shift };
    const spots = inLine(cards.slice(startOf(lane), startOf(lane + 1)), direction, own, layout, {
      scale,
      size,
    });
    if (lane === lanes - 1) return spots;
    return spots.map((spot) => ({ ...spot, index: { ...spot.index, edge: covered } }));
  }).flat();
}
