import { FACE_MASK, faceOf, JOKER, rankOf, type Face } from '../../cards/card';
import { scramble } from '../../cards/shuffle';
import { checkHomeCard } from '../../rules/mechanisms/foundations';
import type { Position } from '../../rules/position';
import { ALL_FACES } from '../../rules/relation';
import type { Ruleset } from '../../rules/ruleset';
import { isSpare } from '../../rules/safety';
import { forecast } from './forecast';

const MOST_REMEMBERED = 20_000;

/** Never whole numbers, so that every list of waits has one layout in memory. */
const RANK_WAITS = [...ALL_FACES, JOKER].map((face) => rankOf(face) + 0.001);

const NOT_WANTED = 0;
const UNASKED = 1;
/** Plus the risk. */
const ASKED = 2;
/** A risk above any other. */
export const NO_HOME = 250;

/** What the foundations are waiting for, as they stand. */
export class Needs {
  /** By face, about how many cards a foundation must get before it takes this one. */
  readonly waits: number[] = RANK_WAITS.slice();
  /** Tells these needs from the others of one search. */
  readonly serial: number;
  private readonly standing = new Uint8Array(FACE_MASK + 1);

  constructor(serial: number) {
    this.serial = serial;
  }

  /** Whether some foundation's top card is followed by this face. */
  wants(face: Face): boolean {
    return this.standing[face] !== NOT_WANTED;
  }

  want(face: Face): void {
    this.standing[face] = UNASKED;
  }

  isSpare(position: Position, face: Face): boolean {
    return this.riskOf(position, face) === 0;
  }

  /**
   * 0 where the engine calls a card spare, which is slow to work out and the same while the
   * foundations stand. Otherwise one more than its foundation's lead over the lowest.
   */
  riskOf(position: Position, face: Face): number {
    if (this.standing[face] === NOT_WANTED) return NO_HOME;
    if (this.standing[face] === UNASKED) this.standing[face] = ASKED + riskOf(position, face);
    return this.standing[face] - ASKED;
  }
}

function riskOf(position: Position, face: Face): number {
  const home = homeFor(position, face);
  if (home === undefined) return NO_HOME;
  if (isSpare(position, face, home)) return 0;
  let lowest = position.height(home);
  for (const pile of position.ruleset.piles.foundations) {
    lowest = Math.min(lowest, position.height(pile));
  }
  return 1 + position.height(home) - lowest;
}

export function homeFor(position: Position, face: Face): number | undefined {
  for (const pile of position.ruleset.piles.foundations) {
    if (!checkHomeCard(position, pile, face)) return pile;
  }
  return undefined;
}

/** Works out the needs of each arrangement of the foundations once. */
export class NeedsCache {
  private readonly known = new Map<number, Needs>();
  private readonly fixed: Needs | undefined;
  private readonly farShare: number;
  private made = 0;

  constructor({ traits }: Ruleset, farShare: number) {
    this.fixed = traits.buildsHome ? undefined : new Needs(0);
    this.farShare = farShare;
  }

  of(position: Position): Needs {
    if (this.fixed) return this.fixed;
    const key = foundationsKey(position);
    let needs = this.known.get(key);
    if (!needs) {
      if (this.known.size === MOST_REMEMBERED) this.known.clear();
      this.known.set(key, (needs = new Needs(this.made++)));
      for (const face of forecast(needs.waits, position, this.farShare)) needs.want(face);
    }
    return needs;
  }
}

/** A 53-bit hash of what lies on the foundations, pile by pile. */
function foundationsKey(position: Position): number {
  const { piles, foundations, traits } = position.ruleset;
  const { likePlaces, plainHomes } = traits.assumes;
  let low = position.baseRank;
  let high = 0;
  for (const pile of piles.foundations) {
    const height = position.height(pile);
    if (height === 0) continue;
    const { isOrdered, piles: inSet } = foundations[pile];
    let hash = ((likePlaces && !isOrdered ? inSet[0] : pile) << 8) | height;
    const lowest = plainHomes && !isOrdered && traits.homes[pile].inSuit ? height - 1 : 0;
    for (let index = lowest; index < height; index++) {
      hash = Math.imul(hash, 0x01000193) ^ faceOf(position.cardAt(pile, index));
    }
    low = (low + scramble(hash)) | 0;
    high = (high + scramble(~hash)) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
