import {
  FACE_COUNT,
  FACE_MASK,
  faceOf,
  NO_CARD,
  rankOf,
  type Card,
  type Face,
} from '../../cards/card';
import type { Foundation } from '../../rules/mechanisms/foundations';
import { NO_RANK, type Position } from '../../rules/position';

export const LONGEST_WAIT = 13;

const nearest = new Uint8Array(FACE_COUNT);
const total = new Uint16Array(FACE_COUNT);
const takers = new Uint8Array(FACE_COUNT);

/**
 * Fills `waits` with how many cards a foundation must get before it takes each face, and gives the
 * faces that are next. Where several need a face, `farShare` leans from the nearest to their mean.
 */
export function forecast(waits: number[], position: Position, farShare: number): Face[] {
  const { piles, foundations } = position.ruleset;
  const next: Face[] = [];
  nearest.fill(LONGEST_WAIT);
  total.fill(0);
  takers.fill(0);
  for (const pile of piles.foundations) {
    const route = routeOf(position, pile);
    const room = Math.min(route.length, foundations[pile].size - position.height(pile));
    for (let wait = 0; wait < room; wait++) {
      for (const face of route[wait]) {
        if (wait === 0) next.push(face);
        nearest[face] = Math.min(nearest[face], wait);
        total[face] += wait;
        takers[face]++;
      }
    }
  }
  for (let face = 0; face < FACE_COUNT; face++) {
    const mean = takers[face] === 0 ? LONGEST_WAIT : total[face] / takers[face];
    waits[face] = nearest[face] + farShare * (mean - nearest[face]);
  }
  return next;
}

/** The faces that may come first, second and so on after a foundation's top card. */
type Route = Face[][];

export function routeOf(position: Position, pile: number): Route {
  const foundation = position.ruleset.foundations[pile];
  const course = foundation.course?.(position);
  return course
    ? routeAlong(foundation, course, position.top(pile), position.height(pile))
    : routeFrom(foundation, position.top(pile), position.baseRank);
}

const routes = new WeakMap<Foundation, (Route | undefined)[]>();

function routeFrom(foundation: Foundation, top: Card, baseRank: number): Route {
  let known = routes.get(foundation);
  if (!known) routes.set(foundation, (known = []));
  const start = top === NO_CARD ? FACE_COUNT + baseRank : faceOf(top);
  return (known[start] ??= findRoute(foundation, top, baseRank));
}

function findRoute({ builds }: Foundation, top: Card, baseRank: number): Route {
  const mayStart = (face: Face) => top !== NO_CARD || [NO_RANK, rankOf(face)].includes(baseRank);
  const route: Route = [];
  const reached = new Set<Face>();
  for (let faces = builds.facesOn(top).filter(mayStart); faces.length > 0;) {
    route.push(faces);
    for (const face of faces) reached.add(face);
    const followers = new Set(faces.flatMap((face) => builds.facesOn(face)));
    faces = [...followers].filter((face) => !reached.has(face));
  }
  return route;
}

const courses = new WeakMap<readonly number[], (Route | undefined)[]>();

/** Of a foundation whose `course` gives the rank at each height. */
function routeAlong(
  { builds }: Foundation,
  course: readonly number[],
  top: Card,
  height: number,
): Route {
  let known = courses.get(course);
  if (!known) courses.set(course, (known = []));
  let faces = [top];
  return (known[height * (FACE_MASK + 1) + faceOf(top)] ??= course
    .slice(height, height + LONGEST_WAIT)
    .map((rank) => {
      const followers = new Set(faces.flatMap((face) => builds.facesOn(face)));
      return (faces = [...followers].filter((face) => rankOf(face) === rank));
    }));
}
