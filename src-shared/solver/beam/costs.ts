import { suitOf } from '../../cards/card';
import { ALL_FACES } from '../../rules/relation';
import type { Board } from './board';
import type { Timetable } from './timetable';
import type { BeamWeights } from './weights';

const MEMO_BITS = 13;
const NEVER = 1000.5;
const LONGEST_RUN = 12;

// How a pile is costed
const FREE = 0;
const AS_COLUMN = 1;
const AS_WASTE = 2;
const AS_RESERVE = 3;
const AS_CELL = 4;
const METHODS = { tableau: AS_COLUMN, waste: AS_WASTE, reserve: AS_RESERVE, cell: AS_CELL };

/** How far a board looks from a win: a sum over the piles. */
export class BoardCosts {
  private weights!: BeamWeights;
  private readonly board: Board;
  private readonly timetable: Timetable;
  private readonly waits: Float32Array;
  private readonly methods: Uint8Array;
  /** By card: how many fewer can be built up from it than from a king, and the suit that it goes home in. */
  private readonly lowness: Uint8Array;
  private readonly suits: Uint8Array;
  private readonly costed: Uint8Array;
  private readonly cards = new Uint8Array(256);
  private readonly soonestInSuit = new Float64Array(4);
  private readonly memoTags = new Int32Array(1 << MEMO_BITS);
  private readonly memoCosts = new Float32Array(1 << MEMO_BITS);

  constructor(board: Board, timetable: Timetable) {
    const { piles, builds } = board.ruleset;
    this.board = board;
    this.timetable = timetable;
    this.waits = timetable.waits;
    this.methods = Uint8Array.from(piles.roles, (role) =>
      role === 'foundation' || role === 'stock' ? FREE : METHODS[role],
    );
    const riders = ALL_FACES.map((face) => builds.facesOn(face)[0]);
    const lowness = riders.map((rider) => {
      let carried = 0;
      for (; carried < LONGEST_RUN && rider !== undefined; rider = riders[rider]) carried++;
      return LONGEST_RUN - carried;
    });
    this.lowness = board.faces.map((face) => lowness[face]);
    this.suits = board.sorts.map(suitOf);
    this.costed = this.methods.map((_, pile) => pile).filter((pile) => this.methods[pile] !== FREE);
  }

  restart(weights: BeamWeights): void {
    this.weights = weights;
    this.memoTags.fill(0);
  }

  /** The same piles come up again and again. A clash of hashes costs only a wrong guess. */
  current(): number {
    const { costed, memoTags, memoCosts, methods } = this;
    const { pileKeys, heights, hidden, pass } = this.board;
    const page = this.timetable.page();
    const salt = (this.timetable.tag + pass) | 0;
    let cost = this.board.movesMade * this.weights.step;
    for (let index = 0; index < costed.length; index++) {
      const pile = costed[index];
      if (heights[pile] === 0) continue;
      const tag = (pileKeys[pile] + salt + (hidden[pile] << 24) + (methods[pile] << 21)) | 0;
      const slot = Math.imul(tag, 0x9e3779b1) >>> (32 - MEMO_BITS);
      if (memoTags[slot] !== tag) {
        memoTags[slot] = tag;
        memoCosts[slot] = this.ofPile(pile, page);
      }
      cost += memoCosts[slot];
    }
    return cost;
  }

  /** From 1 with the stock whole to `atLast` with it out. */
  private byNow(atLast: number): number {
    return 1 + (atLast - 1) * this.timetable.lateness;
  }

  private ofPile(pile: number, page: number): number {
    const { cards, soonestInSuit } = this;
    const { heights, tops, under } = this.board;
    const height = heights[pile];
    const method = this.methods[pile];
    for (let index = height - 1, card = tops[pile]; index >= 0; card = under[card]) {
      cards[index--] = card;
    }
    soonestInSuit[0] = soonestInSuit[1] = soonestInSuit[2] = soonestInSuit[3] = NEVER;
    if (method === AS_COLUMN) return this.ofColumn(height, this.board.hidden[pile], page);
    if (method === AS_WASTE) return this.ofWaste(height, page);
    const perCard = method === AS_CELL ? this.weights.cell : this.weights.reserve;
    return height * perCard + this.ofHeap(height, page);
  }

  private ofColumn(height: number, hidden: number, page: number): number {
    const { weights, waits, cards, soonestInSuit, suits, lowness } = this;
    const { faces, sorts, ruleset } = this.board;
    const { builds } = ruleset;
    const { bond } = ruleset.traits;
    let soonest = waits[page + sorts[cards[0]]];
    let cost =
      weights.column * this.byNow(weights.lateColumn) +
      (lowness[cards[0]] > 0 ? weights.noKing : 0) +
      height * (weights.tableau + height * weights.tall) +
      hidden * weights.hidden +
      lowness[cards[0]] * weights.lowBottom +
      lowness[cards[height - 1]] * weights.lowTop +
      soonest * weights.lingers;
    if (height === 1) return cost;
    let burial = (height - 1) / (1 + soonest);
    let gaps = 0;
    let below = faces[cards[0]];
    let belowWait = soonest;
    // The faces that the cards further down could carry.
    let lowMates = 0;
    let highMates = 0;
    soonestInSuit[suits[cards[0]]] = soonest;
    for (let index = 1; index < height; index++) {
      const card = cards[index];
      const face = faces[card];
      const wait = waits[page + sorts[card]];
      if (index <= hidden || !builds.allows(below, face)) {
        gaps++;
        if (wait > belowWait) cost += weights.rise;
        if (wait > soonest) cost += weights.blocks;
        if ((face & 32 ? highMates : lowMates) & (1 << face)) cost += weights.coversMate;
      } else {
        if (!bond.allows(below, face)) cost += weights.mixed;
        if (wait > soonest) cost += weights.runBlocks;
      }
      if (wait > soonest) cost += (wait - soonest) * weights.blocksBy;
      else {
        cost += (soonest - wait) * weights.slack;
        soonest = wait;
      }
      if (wait > soonestInSuit[suits[card]]) cost += weights.blocksSuit;
      else soonestInSuit[suits[card]] = wait;
      burial += (height - 1 - index) / (1 + wait);
      lowMates |= bond.words[2 * below];
      highMates |= bond.words[2 * below + 1];
      below = face;
      belowWait = wait;
    }
    return cost + burial * weights.burial + gaps * weights.gap + Math.sqrt(gaps) * weights.untidy;
  }

  private ofWaste(height: number, page: number): number {
    const { weights, waits, cards, soonestInSuit, suits } = this;
    const { faces, sorts, ruleset, pass, passes } = this.board;
    let cost = 0;
    let burial = 0;
    let soonest = NEVER;
    for (let index = 0; index < height; index++) {
      const card = cards[index];
      const wait = waits[page + sorts[card]];
      if (wait > soonest) cost += weights.wasteBlocks + (wait - soonest) * weights.wasteBlocksBy;
      else soonest = wait;
      if (wait > soonestInSuit[suits[card]]) cost += weights.wasteBlocksSuit;
      else soonestInSuit[suits[card]] = wait;
      if (index > 0 && !ruleset.builds.allows(faces[card], faces[cards[index - 1]]))
        cost += weights.wasteGap;
      burial += (height - 1 - index) / (1 + wait);
    }
    cost += burial * weights.wasteBurial;
    const perCard = weights.waste * this.byNow(weights.lateWaste);
    return height * perCard + (pass + 1 < passes ? cost * weights.earlyPass : cost);
  }

  private ofHeap(height: number, page: number): number {
    const { weights, waits, cards } = this;
    const { sorts } = this.board;
    let blocksBy = 0;
    let burial = 0;
    let soonest = NEVER;
    let wait = 0;
    for (let index = 0; index < height; index++) {
      wait = waits[page + sorts[cards[index]]];
      if (wait > soonest) blocksBy += wait - soonest;
      else soonest = wait;
      burial += (height - 1 - index) / (1 + wait);
    }
    return (
      blocksBy * weights.heapBlocksBy + burial * weights.heapBurial + wait * weights.heapLingers
    );
  }
}
