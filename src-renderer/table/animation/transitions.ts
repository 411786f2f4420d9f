// Turns the difference between two scenes into flights. Times are in milliseconds at normal pace.
import { distance } from '#shared/layout/geometry';
import type { Pose } from '#shared/layout/spread';
import type { Cue } from '../../sound/sounds';
import type { LaidCard, Scene } from '../scene/scene';

export interface Departure {
  card: LaidCard;
  delay: number;
  airborne: boolean;
}

export interface Transition {
  departures: Departure[];
  cue?: Cue;
}

const DEAL_MS = 620;
const STAGGER = { dealt: 38, home: 32, longest: 420 };
/** A card turns up only as the one that lay on it moves off. */
const REVEAL_DELAY = 70;

/** Far journeys take only a little longer than near ones. */
export const flightTime = (from: Pose, to: Pose, cardWidth: number): number =>
  130 + 65 * Math.sqrt(distance(from, to) / cardWidth);

/** Row by row, as a dealer would. */
export function dealing(scene: Scene): Transition {
  const dealt = [...scene.cards.values()]
    .filter(({ pile }) => pile !== 's')
    .sort((first, second) => first.height - second.height);
  const step = Math.min(STAGGER.dealt, DEAL_MS / dealt.length);
  const stock = scene.piles.get('s')?.cards ?? [];
  return {
    departures: [
      ...stock.map((card) => ({ card, delay: 0, airborne: false })),
      ...dealt.map((card, index) => ({ card, delay: index * step, airborne: true })),
    ],
    cue: 'deal',
  };
}

/** Where the pack lies before it is dealt: on the stock, or just off the near edge of the table. */
export function inThePack(card: LaidCard, { layout }: Scene): LaidCard {
  const home = layout.places.get('s')?.home ?? {
    x: layout.width / 2,
    y: layout.height + layout.cardHeight,
  };
  return { ...card, face: null, layer: 0, spot: { ...card.spot, ...home, angle: 0, scale: 1 } };
}

export function transition(before: Scene, after: Scene): Transition {
  const movers: LaidCard[] = [];
  const departures: Departure[] = [];
  for (const card of after.cards.values()) {
    const was = before.cards.get(card.id);
    if (was?.pile !== card.pile) movers.push(card);
    else if (!liesAlike(was, card)) {
      departures.push({ card, delay: was.face === card.face ? 0 : REVEAL_DELAY, airborne: false });
    }
  }
  if (movers.length === 0) return { departures, cue: departures.length ? 'draw' : undefined };

  const isDrawn = movers.every(({ id }) => before.cards.get(id)?.pile === 's');
  const isHome = movers.every(({ pile }) => after.piles.get(pile)?.view.role === 'foundation');
  const isGathered = movers.every(({ pile }) => pile === 's');
  const isPair = isHome && movers.length === 2;
  const stagger = isDrawn ? STAGGER.dealt : isHome && !isPair ? STAGGER.home : 0;
  const step = Math.min(stagger, STAGGER.longest / movers.length);
  movers.forEach((card, index) => departures.push({ card, delay: index * step, airborne: true }));

  const isMany = movers.length > 3 && (isDrawn || isGathered);
  return { departures, cue: isMany ? 'deal' : isDrawn ? 'draw' : isHome ? 'home' : 'place' };
}

const liesAlike = (first: LaidCard, second: LaidCard) =>
  first.face === second.face &&
  first.layer === second.layer &&
  distance(first.spot, second.spot) === 0 &&
  first.spot.angle === second.spot.angle &&
  first.spot.index.edge === second.spot.index.edge &&
  first.spot.index.size === second.spot.index.size;
