import { FACE_MASK, rankOf, type Face } from '../../cards/card';

import { ALL_FACES, type Relation } from '../../rules/relation';
import type { Ruleset } from '../../rules/ruleset';
import { AT } from './features';

/** A head that lies on a face-down card; one with no other above it; one that is only a seam. */
export const LOWEST = 1;
export const TOPMOST = 2;
export const SEAM = 4;

/** For a card that is in no column. */
export const ELSEWHERE = 255;
export const OUT_OF_REACH = 99;

const FACES = FACE_MASK + 1;
const MOST_COPIES = 16;
const ENTRY = 4;

/** By face, the faces in the pack that it may be put on. None where anything goes on anything. */
function parentsIn(relation: Relation, { copies, traits }: Ruleset): Face[][] {
  const faces = traits.buildsOnAnyRank ? [] : ALL_FACES.filter((face) => copies[face] > 0);
  return Array.from({ length: FACES }, (_, over) =>
    faces.filter((under) => relation.allows(under, over)),
  );
}

/** Where each face lies in one position, and so what hope each head has of a place to go. */
export class Census {
  /** By face: the copies not yet seen, and the least depth of one that has been. */
  readonly unseen = new Int8Array(FACES);
  readonly depths = new Uint8Array(FACES);
  private readonly parents: Face[][];
  private readonly bondParents: Face[][];
  /** By face, the copies that carry no card of their own run: a pile, a depth, and if it is bare. */
  private readonly openCounts = new Uint8Array(FACES);
  private readonly open = new Uint8Array(FACES * MOST_COPIES * ENTRY);
  private readonly heads: Uint8Array;
  private headCount = 0;
  /** By rank, heads less the bare cards that they could go on. */
  private readonly surplus = new Int16Array(16);

  constructor(ruleset: Ruleset) {
    this.parents = parentsIn(ruleset.builds, ruleset);
    this.bondParents = parentsIn(ruleset.traits.bond, ruleset);
    this.heads = new Uint8Array(ruleset.pack.length * ENTRY);
  }

  clear(copies: Uint8Array): void {
    this.unseen.set(copies);
    this.depths.fill(OUT_OF_REACH);
    this.openCounts.fill(0);
    this.surplus.fill(0);
    this.headCount = 0;
  }

  /** A card that `carries` has one built on it, which `isBonded` to it or not. */
  addCard(face: Face, pile: number, depth: number, carries: boolean, isBonded: boolean): void {
    this.unseen[face]--;
    if (depth < this.depths[face]) this.depths[face] = depth;
    if (isBonded || this.openCounts[face] === MOST_COPIES) return;
    const at = (face * MOST_COPIES + this.openCounts[face]++) * ENTRY;
    this.open[at] = pile;
    this.open[at + 1] = depth;
    this.open[at + 2] = carries ? 0 : 1;
    if (!carries && pile !== ELSEWHERE) this.surplus[rankOf(face)]--;
  }

  addHead(face: Face, pile: number, depth: number, place: number): void {
    const at = this.headCount++ * ENTRY;
    this.heads[at] = face;
    this.heads[at + 1] = pile;
    this.heads[at + 2] = depth;
    this.heads[at + 3] = place;
    const parents = this.parents[face];
    if (parents.length > 0 && !(place & SEAM)) this.surplus[rankOf(parents[0])]++;
  }

  /** The least depth of a bare card that a face could be built on. */
  roomFor(face: Face): number {
    return this.nearest(this.parents[face], -1, 1);
  }

  addHeadFeatures(values: Float64Array, unseenCount: number): void {
    for (let at = 0; at < this.headCount * ENTRY; at += ENTRY) {
      const face = this.heads[at];
      const pile = this.heads[at + 1];
      const place = this.heads[at + 3];
      const bondRoom = this.nearest(this.bondParents[face], pile, 0);
      if (bondRoom < OUT_OF_REACH) values[AT.bondsEase] += 1 / (1 + bondRoom + this.heads[at + 2]);
      else if (this.countUnseen(this.bondParents[face]) === 0) values[AT.bondsStuck]++;
      if (!(place & SEAM)) this.addHopes(face, pile, place, values, unseenCount);
    }
    for (const surplus of this.surplus) {
      if (surplus <= 0) continue;
      values[AT.surplusHeads] += surplus;
      values[AT.surplusSquares] += surplus * surplus;
    }
  }

  private addHopes(face: Face, pile: number, place: number, values: Float64Array, unseen: number) {
    const parents = this.parents[face];
    if (parents.length === 0) return;
    const room = this.nearest(parents, pile, 1);
    const ease = room < OUT_OF_REACH ? 1 / (1 + room) : 0;
    const outs = this.countUnseen(parents);
    const isStuck = ease === 0 && outs === 0;
    values[AT.headsEase] += ease;
    if (room === 0) values[AT.headsFree]++;
    if (ease === 0) values[isStuck ? AT.headsStuck : AT.headsAwaiting]++;
    if (ease === 0 && this.nearest(parents, -1, 1) < OUT_OF_REACH) values[AT.headsOverParent]++;
    if (place & LOWEST) {
      values[AT.lowestHeadsEase] += ease;
      if (isStuck) values[AT.lowestHeadsStuck]++;
    }
    if (place & TOPMOST) {
      values[AT.topHeadsEase] += ease;
      if (room === 0) values[AT.topHeadsFree]++;
      else if (outs > 0) values[AT.topHeadsOuts] += outs / unseen;
    }
  }

  /** The least depth of any of these faces outside one pile. With `bare` 1, nothing is built on it. */
  private nearest(faces: Face[], outside: number, bare: number): number {
    const { open, openCounts } = this;
    let least = OUT_OF_REACH;
    for (let index = 0; index < faces.length; index++) {
      const first = faces[index] * MOST_COPIES * ENTRY;
      for (let at = first + (openCounts[faces[index]] - 1) * ENTRY; at >= first; at -= ENTRY) {
        if (open[at] !== outside && open[at + 2] >= bare && open[at + 1] < least)
          least = open[at + 1];
      }
    }
    return least;
  }

  private countUnseen(faces: Face[]): number {
    let count = 0;
    for (let index = 0; index < faces.length; index++) count += this.unseen[faces[index]];
    return count;
  }
}
