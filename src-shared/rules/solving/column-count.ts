// For a game such as Trusty Twelve, in which no card ever leaves the tableau and each card of the
// stock comes only into a space. Which cards are out at each turn is then settled from the start.
import { FACE_COUNT, faceOf } from '../../cards/card';
import type { Position } from '../position';
import { ALL_FACES, type Relation } from '../relation';

/** Faces that are built on the same faces. */
interface Riders {
  faces: number[];
  carriers: number[];
}

const known = new WeakMap<Relation, Riders[]>();

function ridersOf(builds: Relation): Riders[] {
  const byCarriers = new Map<string, Riders>();
  for (const face of ALL_FACES) {
    const carriers = ALL_FACES.filter((under) => builds.allows(under, face));
    const riders = byCarriers.get(carriers.join()) ?? { faces: [], carriers };
    riders.faces.push(face);
    byCarriers.set(carriers.join(), riders);
  }
  known.set(builds, [...byCarriers.values()]);
  return known.get(builds)!;
}

/**
 * Whether some card of the stock can never get a space, even if the cards out before it could be
 * rearranged at will. Each that has no card of its own to lie on needs a column.
 */
export function runsOutOfColumns(position: Position): boolean {
  const { piles, builds } = position.ruleset;
  const kinds = known.get(builds) ?? ridersOf(builds);
  const out = new Uint8Array(FACE_COUNT);
  /** Those that lie where they could not have been built may stay there. */
  const needPlace = new Uint8Array(FACE_COUNT);
  for (const pile of piles.tableau) {
    position.cards(pile).forEach((card, index, cards) => {
      out[faceOf(card)]++;
      if (index === 0 || builds.allows(cards[index - 1], card)) needPlace[faceOf(card)]++;
    });
  }
  const sum = (counts: Uint8Array, faces: number[]) =>
    faces.reduce((total, face) => total + counts[face], 0);
  for (const next of position.cards(piles.stock).reverse()) {
    let columns = 0;
    for (const { faces, carriers } of kinds) {
      columns += Math.max(0, sum(needPlace, faces) - sum(out, carriers));
    }
    if (columns >= piles.tableau.length) return true;
    out[faceOf(next)]++;
    needPlace[faceOf(next)]++;
  }
  return false;
}
