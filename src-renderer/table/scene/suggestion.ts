import type { Point } from '#shared/layout/geometry';
import { spreadCards } from '#shared/layout/spread';
import type { MoveView } from '#shared/play/view';
import type { Ring } from '../../deck/deck';
import type { Highlights } from './highlights';
import type { LaidCard, Scene } from './scene';

/** A move acted out: its cards go by `offset` and come back, and the rings stay. */
export interface Suggestion extends Highlights {
  cards: LaidCard[];
  offset: Point;
}

export function suggestionOf(view: MoveView, scene: Scene): Suggestion {
  const { move, kind, from, to, count, alone } = view;
  const topOf = (name: string) => scene.piles.get(name)?.cards.at(-1)?.id ?? name;
  const [source, target] = [scene.piles.get(from ?? ''), scene.piles.get(to ?? '')];
  const still = { cards: [], offset: { x: 0, y: 0 } };
  if (view.cards) return { ...still, rings: new Map(view.cards.map((id) => [id, 'chosen'])) };
  if (!source || !target) {
    return { ...still, rings: new Map([[topOf(move), 'chosen']]) };
  }
  const cards = source.cards.slice(kind === 'pair' ? -1 : -count).slice(0, alone ? 1 : count);
  const rings = new Map<number | string, Ring>(cards.map(({ id }) => [id, 'chosen']));
  rings.set(topOf(target.name), kind === 'pair' ? 'chosen' : 'target');
  const joined = { ...target.view, cards: [...target.cards, ...cards] };
  const landing = spreadCards(joined, target.place, scene.layout)[target.cards.length];
  return {
    cards,
    rings,
    offset: { x: landing.x - cards[0].spot.x, y: landing.y - cards[0].spot.y },
  };
}
