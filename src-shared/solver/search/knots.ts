import { isFaceDown, NO_CARD, rankOf, type Card } from '../../cards/card';
import { NO_RANK, type Position } from '../../rules/position';
import { WantedFaces, type Relation } from '../../rules/relation';
import type { Ruleset } from '../../rules/ruleset';

/** Whether a card has so few places to go that some can come to wait on each other for ever. */
export function canKnot({ traits, piles }: Ruleset): boolean {
  const { assumes, homes } = traits;
  if (!assumes.plainMoves || !assumes.plainHomes || !traits.allGoHome) return false;
  if (piles.tableau.length === 0 || !traits.hasHomes || traits.isShaped) return false;
  // The test knows foundations of one kind only: all for single cards, or all for finished runs.
  if (!traits.buildsHome && !piles.foundations.every((pile) => homes[pile].takesRuns)) return false;
  return !traits.fillsSpacesFreely || traits.placesForGood;
}

// What a card has been found able to do.
const SHOWN = 1;
const LEAVES = 2;
const HOME = 4;

/**
 * Plays on under kinder rules: a card that has once been on top takes any number of others, and
 * every card outside the tableau and the last waste is free. What cannot be won even so is lost.
 */
export class KnotTest {
  private readonly ruleset: Ruleset;
  private readonly homeRelations: Relation[];
  private readonly leavesWhole: boolean;
  private readonly staysPut: boolean;
  /** By card, in the order of the piles. */
  private readonly found: Uint8Array;
  private readonly hasPlace = new WantedFaces();
  private readonly isNext = new WantedFaces();
  private takesStarters = false;
  private hasSpace = false;
  private hasNews = false;

  constructor(ruleset: Ruleset) {
    const { traits, piles, foundations, pack } = ruleset;
    this.ruleset = ruleset;
    this.homeRelations = [...new Set(piles.foundations.map((pile) => foundations[pile].builds))];
    this.leavesWhole = !traits.buildsHome;
    this.staysPut = traits.placesForGood;
    this.found = new Uint8Array(pack.length);
  }

  isKnotted(position: Position): boolean {
    const { piles, redeals } = this.ruleset;
    if (position.redeals < redeals) return false;
    this.begin(position);
    do {
      this.hasNews = false;
      let isStuck = false;
      for (let pile = 0, first = 0; pile < piles.roles.length; first += position.height(pile++)) {
        const holdsStuck =
          pile < piles.tableau.length
            ? this.readColumn(position, pile, first)
            : this.readOtherPile(position, pile, first);
        isStuck ||= holdsStuck;
      }
      if (!isStuck) return false;
    } while (this.hasNews);
    return true;
  }

  private begin(position: Position): void {
    const { traits, piles, foundations } = this.ruleset;
    this.found.fill(0);
    this.hasPlace.clear();
    this.isNext.clear();
    this.hasSpace = false;
    this.takesStarters = traits.takesBack;
    for (const pile of piles.foundations) {
      const top = position.top(pile);
      if (top === NO_CARD) this.takesStarters = true;
      else this.isNext.add(foundations[pile].builds, top);
    }
  }

  /** Whether it still holds a card that cannot do what it must. */
  private readColumn(position: Position, pile: number, first: number): boolean {
    const { builds, links, groups } = this.ruleset;
    const { found } = this;
    let isStuck = false;
    let isShown = true;
    let isHeld = true;
    for (let index = position.height(pile) - 1; index >= 0; index--) {
      const card = position.cardAt(pile, index);
      const under = index === 0 ? NO_CARD : position.cardAt(pile, index - 1);
      const place = first + index;
      if (isShown && !(found[place] & HOME)) this.show(position, card, place);
      const canLift: boolean = isShown || (isHeld && !isFaceDown(card));
      const hasWayOut =
        this.hasPlace.has(card) || (this.leavesWhole && this.starts(position, card));
      if (canLift && hasWayOut && !this.staysPut) found[place] |= LEAVES;
      isShown = (found[place] & LEAVES) !== 0;
      if (!this.leavesWhole) isStuck ||= !(found[place] & HOME);
      else if (!isShown) isStuck ||= under === NO_CARD || !builds.allows(under, card);
      if (groups === 'loose') continue;
      isHeld = false;
      if (!canLift || groups === 'single') continue;
      for (const link of links) isHeld ||= link.allows(under, card);
    }
    if (isShown && !this.hasSpace) {
      this.hasSpace = true;
      this.hasPlace.add(builds, NO_CARD);
      this.hasNews = true;
    }
    return isStuck;
  }

  private readOtherPile(position: Position, pile: number, first: number): boolean {
    const { traits, piles, builds, passes } = this.ruleset;
    const { found } = this;
    const isHome = piles.roles[pile] === 'foundation';
    if (isHome && !traits.takesBack) return false;
    const isDealt = pile === piles.stock && traits.dealsTo === 'tableau';
    const keepsOrder =
      pile === piles.waste && position.pass + 1 >= passes && traits.assumes.noReturns;
    let isStuck = false;
    for (let index = position.height(pile) - 1; index >= 0; index--) {
      const card = position.cardAt(pile, index);
      const place = first + index;
      if (!(found[place] & SHOWN) && (isDealt || this.hasPlace.has(card))) {
        found[place] |= SHOWN;
        this.hasPlace.add(builds, card);
        this.hasNews = true;
      }
      if (found[place] & HOME) continue;
      if (isHome || this.goesHome(position, card)) this.sendHome(card, place);
      else isStuck ||= !this.leavesWhole;
      if (keepsOrder && found[place] === 0) return true;
    }
    return isStuck;
  }

  private show(position: Position, card: Card, place: number): void {
    if (!(this.found[place] & SHOWN)) {
      this.found[place] |= SHOWN;
      this.hasPlace.add(this.ruleset.builds, card);
      this.hasNews = true;
    }
    if (this.goesHome(position, card)) this.sendHome(card, place);
  }

  private goesHome(position: Position, card: Card): boolean {
    return !this.leavesWhole && (this.isNext.has(card) || this.starts(position, card));
  }

  private starts({ baseRank }: Position, card: Card): boolean {
    if (!this.takesStarters || (baseRank !== NO_RANK && rankOf(card) !== baseRank)) return false;
    for (const builds of this.homeRelations) if (builds.allows(NO_CARD, card)) return true;
    return false;
  }

  private sendHome(card: Card, place: number): void {
    this.found[place] |= HOME | LEAVES;
    for (const builds of this.homeRelations) this.isNext.add(builds, card);
    this.hasNews = true;
  }
}
