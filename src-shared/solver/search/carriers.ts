import { FACE_COUNT, faceOf, isFaceDown, NO_CARD, type Face } from '../../cards/card';
import type { Position } from '../../rules/position';
import { ALL_FACES } from '../../rules/relation';
import type { Ruleset } from '../../rules/ruleset';
import type { Budget } from '../budget';
import { kindsOf, NO_KIND, type Kind } from './kinds';
import { VerdictMemo } from './verdict-memo';

/** After so many steps a position gets the benefit of the doubt. The first is worth the most. */
const FIRST_STEPS = 30_000;
const LATER_STEPS = 2000;

/** Whether cards move in runs, and only those that nothing carries may fill a space. */
export function runsShortOfCarriers({ traits, builds, groups }: Ruleset): boolean {
  if (!traits.assumes.plainBuilds || !traits.allGoHome || groups !== 'run') return false;
  const isCarried = (face: Face) => ALL_FACES.some((under) => builds.allows(under, face));
  return (
    traits.stockCycles && traits.buildsAgainstHomes && !builds.facesOn(NO_CARD).some(isCarried)
  );
}

/**
 * Plays on under kinder rules: cards that have been dug out, and all outside the tableau, may be
 * rearranged at will, so long as each that cannot go home has a card of its own to lie on. All that
 * is left to choose is the order of digging, and what no order wins is lost.
 */
export class CarrierTest {
  private readonly kinds: Kind[];
  private readonly forerunners: Face[];
  private readonly memo = new VerdictMemo();
  /** By column, the place of its top run's lowest card. */
  private readonly bases: Int32Array;
  // By face: cards that have left their first place, that may stay outside, and that are bases.
  private readonly loose = new Int32Array(FACE_COUNT);
  private readonly outside = new Int32Array(FACE_COUNT);
  private readonly inPlace = new Int32Array(FACE_COUNT);
  private readonly canGoHome = new Int32Array(FACE_COUNT);
  // By kind
  private readonly riders = new Int32Array(FACE_COUNT);
  private readonly mostHome = new Int32Array(FACE_COUNT);
  private readonly budget: Budget;
  private position!: Position;
  private spaces = 0;
  private stepsLeft = FIRST_STEPS;

  constructor(ruleset: Ruleset, budget: Budget) {
    const { kinds, forerunners } = kindsOf(ruleset);
    this.budget = budget;
    this.kinds = kinds;
    this.forerunners = forerunners;
    this.bases = new Int32Array(ruleset.piles.tableau.length);
  }

  lacksCarriers(position: Position): boolean {
    const { roles } = position.ruleset.piles;
    this.position = position;
    this.loose.fill(0);
    this.outside.fill(0);
    this.inPlace.fill(0);
    this.spaces = 0;
    this.memo.forgetFacts();
    for (let pile = 0; pile < roles.length; pile++) {
      if (roles[pile] === 'tableau') {
        this.readColumn(pile);
        continue;
      }
      for (let index = 0; index < position.height(pile); index++) {
        const face = faceOf(position.cardAt(pile, index));
        if (roles[pile] === 'foundation') this.loose[face]++;
        else this.outside[face]++;
        if (roles[pile] !== 'foundation') this.memo.count(face + 1, 1);
      }
    }
    const isLost = !this.canDigOut();
    this.stepsLeft = LATER_STEPS;
    return isLost;
  }

  private readColumn(pile: number): void {
    const height = this.position.height(pile);
    for (let index = 0; index < height; index++) this.memo.count(this.factOf(pile, index), 1);
    this.uncover(pile, height);
  }

  private canDigOut(): boolean {
    const { bases, loose, inPlace, memo } = this;
    const known = memo.get();
    if (known !== undefined) return known;
    if (this.stepsLeft-- <= 0 || !this.budget.spendNode()) return memo.set(true);
    let isDugOut = true;
    for (let pile = 0; pile < bases.length; pile++) {
      const base = bases[pile];
      if (base < 0) continue;
      isDugOut &&= base === 0;
      const face = faceOf(this.position.cardAt(pile, base));
      inPlace[face]--;
      loose[face]++;
      const wins = this.hasRoom() && this.digsOutFrom(pile, base);
      inPlace[face]++;
      loose[face]--;
      if (wins) return memo.set(true);
    }
    return memo.set(isDugOut);
  }

  private digsOutFrom(pile: number, base: number): boolean {
    const { position, memo } = this;
    memo.count(this.factOf(pile, base), -1);
    this.uncover(pile, base);
    const wins = this.canDigOut();
    const lower = this.bases[pile];
    if (lower < 0) this.spaces--;
    else this.inPlace[faceOf(position.cardAt(pile, lower))]--;
    for (let index = lower + 1; index < base; index++) {
      this.loose[faceOf(position.cardAt(pile, index))]--;
      memo.count(this.factOf(pile, index), 1);
    }
    memo.count(this.factOf(pile, base), 1);
    this.bases[pile] = base;
    return wins;
  }

  /** Brings into play the run that ends below `end`. */
  private uncover(pile: number, end: number): void {
    const { position } = this;
    const { builds } = position.ruleset;
    let base = end - 1;
    for (; base > 0; base--) {
      const under = position.cardAt(pile, base - 1);
      const card = position.cardAt(pile, base);
      if (isFaceDown(under) || !builds.allows(under, card)) break;
      this.loose[faceOf(card)]++;
      this.memo.count(this.factOf(pile, base), -1);
    }
    this.bases[pile] = base;
    if (base < 0) this.spaces++;
    else this.inPlace[faceOf(position.cardAt(pile, base))]++;
  }

  private factOf(pile: number, index: number): number {
    return ((pile + 1) << 16) | (index << 8) | faceOf(this.position.cardAt(pile, index));
  }

  /** Whether every loose card has a place, with as many at home as are not needed to carry. */
  private hasRoom(): boolean {
    const { kinds, loose, outside, inPlace, canGoHome, mostHome, forerunners, riders } = this;
    let { spaces } = this;
    riders.fill(0);
    for (let kind = 0; kind < kinds.length; kind++) {
      const { faces, carriers, before, fillsSpaces } = kinds[kind];
      let placed = 0;
      let looseCards = 0;
      let movable = 0;
      let bases = 0;
      for (let index = 0; index < faces.length; index++) {
        const face = faces[index];
        const free = loose[face] + outside[face];
        canGoHome[face] = before === NO_KIND ? free : Math.min(free, canGoHome[forerunners[face]]);
        placed += Math.max(0, loose[face] - canGoHome[face]);
        looseCards += loose[face];
        movable += free;
        bases += inPlace[face];
      }
      const room = before === NO_KIND ? movable : mostHome[before];
      placed = Math.max(placed, looseCards - room, riders[kind] - bases);
      if (placed > movable) return false;
      mostHome[kind] = Math.min(room, movable - placed);
      for (let index = 0; index < faces.length; index++) {
        canGoHome[faces[index]] = Math.min(canGoHome[faces[index]], mostHome[kind]);
      }
      if (carriers !== NO_KIND) riders[carriers] += placed;
      else if (placed > 0 && (!fillsSpaces || (spaces -= placed) < 0)) return false;
    }
    return true;
  }
}
