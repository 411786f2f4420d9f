// What is to be seen at one moment, as a list of sprites. The stage and the gallery both draw it.
import { captionOf, signOf } from '#shared/layout/labels';
import type { Pose } from '#shared/layout/spread';
import type { PositionView } from '#shared/play/view';
import type { Deck } from '../../deck/deck';
import type { AnimatedCard } from '../animation/animated-card';
import type { Highlights } from '../scene/highlights';
import type { Scene } from '../scene/scene';
import { tintsOf } from '../scene/tints';

/** A picture centred on a point, in the layout's pixels. */
export interface Sprite extends Pose {
  /** Names the same thing from one frame to the next. */
  key: string;
  picture: HTMLCanvasElement;
  layer: number;
  /** The share of its width that shows, as a card turns over. */
  breadth: number;
}

const LAYERS = { place: -2, caption: 9e4, shadow: 9e5, peeked: 3e6 };
const TURNING_GROWTH = 0.06;
const SHADOW_DROP = { x: 0.025, y: 0.08 };
/** In a held run, the shadows of this many cards merge into one. */
const CARDS_PER_SHADOW = 3;
/** In card widths. */
const TALLY_GAP = 0.08;
const TALLY_DROP = 0.5;
/** Tallies are read at a glance, so each is as large as its neighbours allow. */
const TALLY_SCALES = { right: 1.4, below: 1.12, on: 1.7 };
const UPRIGHT = { angle: 0, scale: 1 };

const sprite = (key: string, picture: HTMLCanvasElement, pose: Pose, layer: number): Sprite => ({
  key,
  picture,
  layer,
  x: pose.x,
  y: pose.y,
  angle: pose.angle,
  scale: pose.scale,
  breadth: 1,
});

export function placeSprites(
  scene: Scene,
  view: PositionView,
  deck: Deck,
  highlights?: Highlights,
): Sprite[] {
  return [...scene.layout.places.values()].flatMap((place) => {
    const { name, home, unmarked } = place;
    const pile = scene.piles.get(name);
    if (unmarked) return [];
    const pose = { ...home, ...UPRIGHT };
    const ring = highlights?.rings.get(name);
    // A fan does not cover its place, which would show between its cards.
    const isHidden = pile?.cards.length && pile.place.spread === 'arc';
    return [
      ...(isHidden
        ? []
        : [
            sprite(
              name,
              deck.place(signOf(place, pile?.view, view), place.racked),
              pose,
              LAYERS.place,
            ),
          ]),
      ...(ring ? [sprite(`ring ${name}`, deck.ring(ring), pose, LAYERS.place + 1)] : []),
    ];
  });
}

export const captionSprites = (scene: Scene, view: PositionView, deck: Deck): Sprite[] => [
  ...plateSprites(scene, view, deck),
  ...tallySprites(scene, deck),
];

function tallySprites({ piles, layout }: Scene, deck: Deck): Sprite[] {
  const { cardWidth, cardHeight } = layout;
  return [...piles.values()].flatMap(({ name, view, place, cards }) =>
    (view.tallies ?? []).map(({ side, lines }) => {
      const picture = deck.caption(lines, TALLY_SCALES[side]);
      const [width, height] = [picture.width, picture.height].map(
        (size) => (size / deck.width) * cardWidth,
      );
      const { x, y } = cards.at(-1)?.spot ?? place.home;
      const gap = TALLY_GAP * cardWidth;
      const at = {
        right: { x: x + (cardWidth + width) / 2 + gap, y },
        below: { x, y: y + (cardHeight + height) / 2 + gap },
        // Below the index, and above a row that overlaps the card.
        on: { x, y: y - cardHeight / 2 + TALLY_DROP * cardWidth },
      }[side];
      return sprite(`tally-${name}-${side}`, picture, { ...at, ...UPRIGHT }, LAYERS.caption);
    }),
  );
}

function plateSprites(scene: Scene, view: PositionView, deck: Deck): Sprite[] {
  const { places, cardWidth, cardHeight } = scene.layout;
  return [...places.values()].flatMap((place) => {
    const { name, home } = place;
    const pile = scene.piles.get(name);
    const { size, notes } = captionOf(place, pile?.view, view);
    const lines = size ? [size, ...notes] : notes;
    if (lines.length === 0) return [];
    const picture = deck.caption(lines);
    const top = pile?.cards.at(-1);
    const { x, y } = top?.spot ?? home;
    // It hangs over the edge of a face, to hide less of it.
    const inset = top && top.face !== null ? -0.06 : 0.07;
    const rise = (picture.height / 2 / deck.width + inset) * cardWidth;
    const pose = { x, y: y + cardHeight / 2 - rise, ...UPRIGHT };
    return [sprite(`caption ${name}`, picture, pose, LAYERS.caption)];
  });
}

export function cardSprites(
  cards: ReadonlyMap<number, AnimatedCard>,
  scene: Scene,
  deck: Deck,
  { rings, peeked }: Highlights = { rings: new Map() },
  tints = tintsOf(scene),
): Sprite[] {
  const sprites: Sprite[] = [];
  const taken = new Set<string>();
  // From the top down, so that a card squarely under another is never painted at all.
  for (const [id, animated] of [...cards].sort(
    ([, first], [, second]) => second.layer - first.layer,
  )) {
    const { depth = 1, height = 0 } = scene.cards.get(id) ?? {};
    const peek = peeked?.get(id);
    const pose = peek ?? animated.pose;
    const breadth = Math.abs(Math.cos(animated.facing * Math.PI));
    const center = `${pose.x} ${pose.y}`;
    if (taken.has(center) && !peek) continue;
    if (breadth === 1) taken.add(center);

    const layer = peek ? LAYERS.peeked + height : animated.layer;
    const face = animated.facing > 0.5 ? animated.face : null;
    const index = peek?.index ?? animated.index;
    // A card that is off the table is out of the shade.
    const tint = layer < LAYERS.caption || tints.get(id) === 'found' ? tints.get(id) : undefined;
    const picture = face !== null && tint ? deck.tinted(face, index, tint) : deck.card(face, index);
    const scale = pose.scale * (1 + TURNING_GROWTH * (1 - breadth));
    sprites.push({ ...sprite(`${id}`, picture, pose, layer), scale, breadth });

    const ring = rings.get(id);
    if (ring) sprites.push(sprite(`ring ${id}`, deck.ring(ring), pose, layer + 0.5));
    if (peek || animated.heldRank === 0 || (animated.isHeld && depth % CARDS_PER_SHADOW === 1)) {
      const drop = (peek ? 0.5 : animated.lift) * scene.layout.cardWidth;
      const below = { ...pose, x: pose.x + drop * SHADOW_DROP.x, y: pose.y + drop * SHADOW_DROP.y };
      sprites.push(sprite(`shadow ${id}`, deck.shadow(), below, LAYERS.shadow));
    }
  }
  return sprites;
}

export const bottomFirst = (sprites: Sprite[]): Sprite[] =>
  sprites.sort((first, second) => first.layer - second.layer);
