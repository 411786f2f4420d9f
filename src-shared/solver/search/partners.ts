import { makeFace, rankOf, RANKS } from '../../cards/card';
import type { Position } from '../../rules/position';
import type { Ruleset } from '../../rules/ruleset';
import type { Budget } from '../budget';
import { VerdictMemo } from './verdict-memo';

const ALONE = -1;
/** After so many steps a position gets the benefit of the doubt. */
const MOST_STEPS = 2000;

/** Whether each rank pairs with one other, and the tableau's cards stay put until they do. */
export function hasFixedPartners({ traits, piles }: Ruleset): boolean {
  const { pairing, assumes, tableauShrinks, clearsTableau } = traits;
  if (!pairing?.byRank || !clearsTableau || piles.tableau.length === 0) return false;
  return tableauShrinks && assumes.plainHomes && assumes.plainMoves;
}

/**
 * Plays on under a kinder rule: every card outside the tableau is free. That game has so few
 * positions that it can be searched to its end, and what cannot be won even so is lost.
 */
export class PartnerTest {
  private readonly covers: readonly (readonly number[])[];
  private readonly partnerRanks: number[];
  private readonly heights: Uint8Array;
  // By rank
  private readonly inTableau = new Int32Array(RANKS.length);
  private readonly outside = new Int32Array(RANKS.length);
  private readonly memo = new VerdictMemo();
  private readonly budget: Budget;
  private position!: Position;
  private stepsLeft = 0;

  constructor({ traits, piles, covers }: Ruleset, budget: Budget) {
    this.budget = budget;
    const faces = RANKS.map((_, rank) => makeFace(rank, 0));
    this.covers = piles.tableau.map((pile) => covers?.[pile] ?? []);
    this.partnerRanks = faces.map((face) =>
      faces.findIndex((other) => traits.pairing?.match(face, other)),
    );
    this.heights = new Uint8Array(piles.tableau.length);
  }

  lacksPartners(position: Position): boolean {
    const { roles } = position.ruleset.piles;
    this.position = position;
    this.inTableau.fill(0);
    this.outside.fill(0);
    this.heights.fill(0);
    this.memo.forgetFacts();
    for (let pile = 0; pile < roles.length; pile++) {
      if (roles[pile] === 'foundation') continue;
      for (let index = 0; index < position.height(pile); index++) {
        if (pile < this.heights.length) this.putBack(pile);
        else this.changeOutside(rankOf(position.cardAt(pile, index)), 1);
      }
    }
    this.stepsLeft = MOST_STEPS;
    return !this.canClear();
  }

  private canClear(): boolean {
    const known = this.memo.get();
    if (known !== undefined) return known;
    const givesUp = this.stepsLeft-- <= 0 || !this.budget.spendNode();
    return this.memo.set(givesUp || this.someMoveClears());
  }

  private someMoveClears(): boolean {
    const { heights, partnerRanks, inTableau, outside } = this;
    const free: number[] = [];
    for (let pile = 0; pile < heights.length; pile++) {
      if (!this.isFree(pile)) continue;
      const rank = this.topRank(pile);
      const partner = partnerRanks[rank];
      if (partner === ALONE) return this.clearsWithout(pile);
      // With partners enough outside for all, nothing is lost by taking one.
      if (outside[partner] >= inTableau[rank] && outside[rank] >= inTableau[partner]) {
        return this.clearsWithOutsider(pile, partner);
      }
      free.push(pile);
    }
    for (const pile of free) {
      const partner = partnerRanks[this.topRank(pile)];
      for (const other of free) {
        if (other <= pile || this.topRank(other) !== partner) continue;
        this.takeOff(other);
        const clears = this.clearsWithout(pile);
        this.putBack(other);
        if (clears) return true;
      }
    }
    for (const pile of free) {
      const partner = partnerRanks[this.topRank(pile)];
      if (outside[partner] > 0 && this.clearsWithOutsider(pile, partner)) return true;
    }
    return free.length === 0;
  }

  private clearsWithOutsider(pile: number, partner: number): boolean {
    this.changeOutside(partner, -1);
    const clears = this.clearsWithout(pile);
    this.changeOutside(partner, 1);
    return clears;
  }

  private clearsWithout(pile: number): boolean {
    this.takeOff(pile);
    const clears = this.canClear();
    this.putBack(pile);
    return clears;
  }

  private isFree(pile: number): boolean {
    if (this.heights[pile] === 0) return false;
    for (const cover of this.covers[pile]) if (this.heights[cover] > 0) return false;
    return true;
  }

  private topRank(pile: number): number {
    return rankOf(this.position.cardAt(pile, this.heights[pile] - 1));
  }

  private takeOff(pile: number): void {
    this.countTop(pile, -1);
    this.heights[pile]--;
  }

  private putBack(pile: number): void {
    this.heights[pile]++;
    this.countTop(pile, 1);
  }

  private countTop(pile: number, change: number): void {
    const rank = this.topRank(pile);
    this.inTableau[rank] += change;
    this.memo.count((pile << 16) | (this.heights[pile] << 8) | rank, change);
  }

  private changeOutside(rank: number, change: number): void {
    this.outside[rank] += change;
    this.memo.count(rank + 1, change);
  }
}
