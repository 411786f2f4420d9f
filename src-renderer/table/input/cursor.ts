// Where the keyboard is on the table, and how it gets about.
import { bestOf, clamp } from '#shared/layout/geometry';
import type { PilePlace } from '#shared/layout/layout';
import type { TableState } from './hand';
import { largestGroup, movesFrom } from './moves';
import { cardsInSets } from './picks';
import type { LaidCard, Scene } from '../scene/scene';

export interface Cursor {
  pile: string;
  /** How many of the pile's top cards it takes in. */
  depth: number;
}

export const atTopOf = ({ name }: PilePlace): Cursor => ({ pile: name, depth: 1 });

/** Every place that can be visited, in reading order. */
export function stops({ layout, piles }: Scene): PilePlace[] {
  return [...layout.places.values()]
    .filter(({ name, unmarked }) => !unmarked || piles.get(name)?.cards.length)
    .sort(
      ({ room: first }, { room: second }) => Math.round(first.y - second.y) || first.x - second.x,
    );
}

/** The next of `choices` in reading order, going round at the end. */
export function following(
  cursor: Cursor,
  scene: Scene,
  way: 1 | -1,
  accept: (pile: string) => boolean = () => true,
): Cursor {
  const places = way === 1 ? stops(scene) : stops(scene).reverse();
  const next = places.findIndex(({ name }) => name === cursor.pile) + 1;
  const found = [...places.slice(next), ...places.slice(0, next)].find(({ name }) => accept(name));
  return found ? atTopOf(found) : cursor;
}

/** Along the pile while it has cards to choose, and then to the nearest pile that way. */
export function vertically(
  cursor: Cursor,
  state: TableState,
  way: 1 | -1,
  withinPile: boolean,
): Cursor {
  const { scene } = state;
  const depth = cursor.depth - way;
  if (withinPile && depth >= 1 && depth <= deepest(cursor.pile, state)) return { ...cursor, depth };
  const from = scene.layout.places.get(cursor.pile)?.home;
  if (!from) return cursor;
  const ahead = stops(scene).filter(({ home }) => (home.y - from.y) * way > 1);
  const nearest = bestOf(
    ahead,
    ({ home }) => -Math.abs(home.x - from.x) * 2 - Math.abs(home.y - from.y),
  );
  return nearest ? atTopOf(nearest) : cursor;
}

/** The next card or run that has a legal move, other than down from a foundation. */
export function nextMovable(cursor: Cursor, state: TableState, mates?: LaidCard[]): Cursor {
  const { scene, moves } = state;
  const inSets = mates ?? cardsInSets(state);
  const depthsIn = (name: string) =>
    inSets.filter(({ pile }) => pile === name).map(({ depth }) => depth);
  const deeper = depthsIn(cursor.pile).filter((depth) => depth > cursor.depth);
  if (deeper.length > 0) return { ...cursor, depth: Math.min(...deeper) };
  const canMove = (name: string) =>
    !mates &&
    scene.piles.get(name)?.view.role !== 'foundation' &&
    movesFrom(moves, name).length > 0;
  const { pile } = following(
    cursor,
    scene,
    1,
    (name) => canMove(name) || depthsIn(name).length > 0,
  );
  const depths = depthsIn(pile);
  return {
    pile,
    depth: canMove(pile) || depths.length === 0 ? largestGroup(moves, pile) : Math.min(...depths),
  };
}

/** After the table has changed, the nearest thing to where the cursor was. */
export function settled(cursor: Cursor | undefined, state: TableState): Cursor {
  const { scene } = state;
  const places = stops(scene);
  if (cursor && places.some(({ name }) => name === cursor.pile)) {
    return { ...cursor, depth: clamp(cursor.depth, 1, deepest(cursor.pile, state)) };
  }
  const from = cursor && scene.layout.places.get(cursor.pile)?.home;
  const isFree = (name: string) => {
    const pile = scene.piles.get(name);
    return pile?.view.role === 'tableau' && !scene.isCovered(pile);
  };
  const free = places.filter(({ name }) => isFree(name));
  const nearest = bestOf(free, ({ home }) =>
    from ? -Math.hypot(home.x - from.x, home.y - from.y) : 0,
  );
  return { pile: (nearest ?? places.at(0))?.name ?? '', depth: 1 };
}

function deepest(name: string, state: TableState): number {
  const { scene, moves } = state;
  const pile = scene.piles.get(name);
  if (pile?.place.spread !== 'down') {
    const inSets = cardsInSets(state).filter((card) => card.pile === name);
    return Math.max(largestGroup(moves, name), ...inSets.map(({ depth }) => depth));
  }
  return Math.max(1, pile.cards.length - 1 - pile.cards.findLastIndex(({ face }) => face === null));
}
