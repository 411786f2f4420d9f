import { NO_CARD, type Face } from '../../cards/card';
import { ALL_FACES } from '../../rules/relation';
import type { Ruleset } from '../../rules/ruleset';

export const NO_KIND = -1;

/** Faces that are built alike, as the red sevens are in Klondike. */
export interface Kind {
  faces: Face[];
  /** The kinds that these lie on, and that go home just before them. */
  carriers: number;
  before: number;
  fillsSpaces: boolean;
}

interface Kinds {
  /** Each comes before that of its carriers. */
  kinds: Kind[];
  /** By face, the one that goes home just before it. */
  forerunners: Face[];
}

const known = new WeakMap<Ruleset, Kinds>();

/** For a game of `plainBuilds`. */
export function kindsOf(ruleset: Ruleset): Kinds {
  const found = known.get(ruleset) ?? findKinds(ruleset);
  known.set(ruleset, found);
  return found;
}

function findKinds({ builds, piles, foundations }: Ruleset): Kinds {
  const homeBuilds = foundations[piles.foundations[0]].builds;
  const carriersOf = (face: Face) => ALL_FACES.filter((under) => builds.allows(under, face));
  const levelOf = (face: Face | undefined): number =>
    face === undefined ? 0 : 1 + levelOf(builds.facesOn(face).at(0));
  const names = ALL_FACES.map((face) => [carriersOf(face), builds.facesOn(face)].join(';'));
  const levels = ALL_FACES.map(levelOf);
  const rising = ALL_FACES.toSorted((one, other) => levels[one] - levels[other]);
  const ordered = [...new Set(rising.map((face) => names[face]))];
  const forerunners = ALL_FACES.map((face) =>
    ALL_FACES.findIndex((under) => homeBuilds.allows(under, face)),
  );
  const kinds = ordered.map((name) => {
    const faces = ALL_FACES.filter((face) => names[face] === name);
    return {
      faces,
      carriers: ordered.indexOf(names[carriersOf(faces[0])[0]]),
      before: ordered.indexOf(names[forerunners[faces[0]]]),
      fillsSpaces: builds.allows(NO_CARD, faces[0]),
    };
  });
  return { kinds, forerunners };
}
