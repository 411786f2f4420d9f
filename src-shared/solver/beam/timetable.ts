import { FACE_COUNT, rankOf } from '../../cards/card';
import { NO_PILE } from '../../rules/piles';
import { ALL_FACES } from '../../rules/relation';
import { NOTHING, type Board } from './board';
import type { Courses, Sort } from './courses';
import type { BeamWeights } from './weights';

const PAGES = 512;
/** The waits are worked out afresh each time that so many cards have left the stock. */
const CARDS_TO_A_PERIOD = 4;

/**
 * How long each sort of card must wait to go home: for the cards that go before it, and for the
 * stock to bring them. It is kept in pages, one for each standing of the foundations.
 */
export class Timetable {
  /** These three are indexed by a page plus a sort. */
  readonly waits = new Float32Array(PAGES * FACE_COUNT);
  /** A bit for each foundation that takes it now, but for one that stands as an earlier one does. */
  readonly takers = new Int32Array(PAGES * FACE_COUNT);
  /** 1 where it may go home unasked. */
  readonly spare = new Uint8Array(PAGES * FACE_COUNT);
  /** The share of the stock that has been drawn. */
  lateness = 0.5;
  private readonly tags = new Int32Array(PAGES);
  private readonly board: Board;
  private readonly steps: Sort[][];
  /** By sort: the sorts that are built on it, and its places in the stock from the top down. */
  private readonly riders: Sort[][] = ALL_FACES.map(() => []);
  private readonly arrivals: number[][] = ALL_FACES.map(() => []);
  private readonly places = new Uint8Array(FACE_COUNT);
  private readonly served = new Uint8Array(FACE_COUNT);
  private readonly furthest = new Uint8Array(FACE_COUNT);
  private readonly shares = new Float32Array(FACE_COUNT);
  private readonly delays: Int32Array;
  private weights!: BeamWeights;
  private inStock = 0;
  private salt = 0;

  constructor(board: Board, { steps, sorts }: Courses) {
    const { builds, traits } = board.ruleset;
    const carries = !traits.placesForGood && !traits.buildsOnAnyRank;
    this.board = board;
    this.steps = steps;
    this.delays = new Int32Array(steps.length);
    for (const face of carries && steps.length > 0 ? ALL_FACES : []) {
      const riders = builds.facesOn(face).map((rider) => sorts[rider]);
      this.riders[sorts[face]] = [...new Set([...this.riders[sorts[face]], ...riders])];
    }
    if (board.stock === NO_PILE) return;
    let place = board.heights[board.stock];
    for (let card = board.tops[board.stock]; card !== NOTHING; card = board.under[card]) {
      this.arrivals[board.sorts[card]].push(--place);
    }
  }

  restart(weights: BeamWeights): void {
    this.weights = weights;
    this.tags.fill(0);
  }

  /** Reads the clock from the board, for all pages from now on. Only the first pass is foreseen. */
  setTime(): void {
    const { stock, heights, pass } = this.board;
    const left = stock === NO_PILE || pass > 0 ? 0 : heights[stock];
    this.inStock = left - (left % CARDS_TO_A_PERIOD);
    this.lateness = 1 - this.inStock / Math.max(1, this.board.ruleset.traits.cardsLeftOver);
    this.salt = Math.imul(this.inStock + 1, 0x9e3779b1);
  }

  /** Tells the page for the board as it stands from all others. */
  get tag(): number {
    return (this.board.homeKey + this.salt) | 0;
  }

  /** For the board as it stands. It holds until the next is asked for. */
  page(): number {
    const { tag } = this;
    const slot = tag & (PAGES - 1);
    if (this.tags[slot] !== tag) {
      this.tags[slot] = tag;
      this.write(slot * FACE_COUNT);
    }
    return slot * FACE_COUNT;
  }

  private write(page: number): void {
    const { waits, takers, steps, places, served, furthest, shares, delays, weights } = this;
    const { heights, firstHome } = this.board;
    for (let sort = 0; sort < FACE_COUNT; sort++) {
      waits[page + sort] = steps.length === 0 ? rankOf(sort) : 0;
      shares[sort] = 0;
      takers[page + sort] = places[sort] = served[sort] = furthest[sort] = 0;
    }
    let longest = 0;
    for (let home = 0; home < steps.length; home++) {
      const course = steps[home];
      const taken = heights[firstHome + home];
      for (let step = taken; step < course.length; step++) places[course[step]]++;
      longest = Math.max(longest, course.length - taken);
      delays[home] = 0;
      if (taken < course.length && !this.hasTwin(home)) takers[page + course[taken]] |= 1 << home;
    }
    for (let ahead = 0; ahead < longest; ahead++) {
      for (let home = 0; home < steps.length; home++) {
        const step = heights[firstHome + home] + ahead;
        if (step >= steps[home].length) continue;
        const sort = steps[home][step];
        // The copies that come last are for the foundations that need them last.
        const arrivals = this.arrivals[sort];
        const copy = arrivals.length - places[sort] + served[sort];
        const delay = copy < 0 ? 0 : this.inStock - arrivals[copy];
        const share = served[sort]++ === 0 ? 1 : delay > 0 ? weights.lateShare : weights.farShare;
        waits[page + sort] += share * (ahead + weights.delay * delays[home]);
        shares[sort] += share;
        furthest[sort] = ahead;
        if (delay > delays[home]) delays[home] = delay;
      }
    }
    for (let sort = 0; sort < FACE_COUNT; sort++) {
      if (shares[sort] > 0) waits[page + sort] /= shares[sort];
      const homes = takers[page + sort];
      this.spare[page + sort] =
        homes !== 0 && (homes & (homes - 1)) === 0 && this.isSpare(sort) ? 1 : 0;
    }
  }

  private isSpare(sort: Sort): boolean {
    const { furthest } = this;
    const { daring } = this.weights;
    if (furthest[sort] >= daring) return false;
    for (const rider of this.riders[sort]) if (furthest[rider] > daring) return false;
    return true;
  }

  private hasTwin(home: number): boolean {
    const { homeSalts, heights, firstHome } = this.board;
    const salt = homeSalts[home][heights[firstHome + home]];
    for (let other = 0; other < home; other++) {
      if (homeSalts[other][heights[firstHome + other]] === salt) return true;
    }
    return false;
  }
}
