import { FACE_COUNT, faceOf, isFaceDown, NO_CARD, rankOf, suitOf } from '../../cards/card';
import { cardsToGo } from '../../rules/goal';
import { NO_PILE } from '../../rules/piles';
import type { Position } from '../../rules/position';
import { WantedFaces } from '../../rules/relation';
import type { Ruleset } from '../../rules/ruleset';
import { BLANK } from '../evaluation/blank';
import type { CostModel } from '../evaluation/cost-model';
import { costOf } from '../evaluation/evaluation';
import type { Needs } from '../evaluation/needs';
import { Census, ELSEWHERE, OUT_OF_REACH } from './census';
import { readColumn } from './column-features';
import { AT, FEATURES } from './features';
import { OrderReader } from './order-features';

/** More passes or redeals than this are as good as endless. */
const PLENTY = 4;
/** The plain cost's fines for a hopeless position would swamp the other features. */
const MOST_COST_A_CARD = 8;
/** The stock is taken to lie this deep. */
const STOCK_DEPTH = 3;
const SOON = 3;

/** Reads the features of one game's positions. */
export class FeatureReader {
  private readonly values = new Float64Array(FEATURES.length);
  private readonly ofGame = new Float64Array(FEATURES.length);
  private readonly census: Census;
  private readonly order: OrderReader | undefined;
  private readonly heaps: number[];
  private readonly toBuild = new WantedFaces();
  private readonly toBond = new WantedFaces();
  private readonly ranksInSuit = new Uint8Array(4);

  constructor(ruleset: Ruleset) {
    const { pack, piles, builds } = ruleset;
    this.census = new Census(ruleset);
    const { placesForGood, buildsHome } = ruleset.traits;
    this.order = placesForGood && buildsHome ? new OrderReader(ruleset) : undefined;
    this.heaps = [...piles.reserve, ...piles.cells, piles.waste].filter((pile) => pile !== NO_PILE);
    this.ofGame[AT.decks] = pack.length / FACE_COUNT;
    this.ofGame[AT.columns] = piles.tableau.length;
    this.ofGame[AT.spaceTakers] = builds.facesOn(NO_CARD).length / FACE_COUNT;
    this.ofGame[AT.parentsEach] = Math.min(8, builds.facesOn(pack[pack.length >> 1]).length);
  }

  /** The list is used again by the next call. */
  read(belief: Position, model: CostModel, drawsNext: boolean): Float64Array {
    const { values, census } = this;
    const { piles, copies, pack } = belief.ruleset;
    const needs = model.needsCache.of(belief);
    values.set(this.ofGame);
    census.clear(copies);
    values[AT.cost] = Math.min(costOf(belief, model), MOST_COST_A_CARD * pack.length);
    values[AT.drawsNext] = drawsNext ? 1 : 0;
    for (const pile of piles.tableau) readColumn(belief, pile, needs, census, values);
    values[AT.oneSpace] = values[AT.spaces] >= 1 ? 1 : 0;
    values[AT.twoSpaces] = values[AT.spaces] >= 2 ? 1 : 0;
    this.readTops(belief);
    this.readSuits();
    this.readHomes(belief);
    for (const pile of this.heaps) this.readHeap(belief, pile, needs);
    this.readStock(belief, needs);
    census.addHeadFeatures(values, this.readFaces(needs));
    this.order?.read(belief, needs, census.unseen, values);
    return values;
  }

  private readTops(belief: Position): void {
    const { values, toBuild, toBond } = this;
    const { piles, builds, traits } = belief.ruleset;
    let ranks = 0;
    toBuild.clear();
    toBond.clear();
    for (const pile of piles.tableau) {
      const top = belief.top(pile);
      if (top === NO_CARD || top === BLANK || isFaceDown(top)) continue;
      toBuild.add(builds, top);
      toBond.add(traits.bond, top);
      if ((builds.words[2 * faceOf(top)] | builds.words[2 * faceOf(top) + 1]) === 0) {
        values[AT.deadTops]++;
      } else if (!(ranks & (1 << rankOf(top)))) values[AT.topRanks]++;
      ranks |= 1 << rankOf(top);
    }
  }

  /** Of the columns alone, so it comes before the other piles enter the census. */
  private readSuits(): void {
    const { values, ranksInSuit } = this;
    ranksInSuit.fill(0);
    for (let face = 0; face < FACE_COUNT; face++) {
      if (this.census.depths[face] < OUT_OF_REACH) ranksInSuit[suitOf(face)]++;
    }
    for (const count of ranksInSuit) {
      values[AT.fullestSuit] = Math.max(values[AT.fullestSuit], count);
      if (count === FACE_COUNT / 4) values[AT.wholeSuits]++;
    }
  }

  private readHomes(belief: Position): void {
    const { values, census } = this;
    const { foundations } = belief.ruleset.piles;
    let lowest = foundations.length > 0 ? Infinity : 0;
    let highest = 0;
    for (const pile of foundations) {
      const height = belief.height(pile);
      for (let index = 0; index < height; index++)
        census.unseen[faceOf(belief.cardAt(pile, index))]--;
      values[AT.home] += height;
      lowest = Math.min(lowest, height);
      highest = Math.max(highest, height);
    }
    values[AT.lowestHome] = lowest;
    values[AT.homeSpread] = highest - lowest;
    values[AT.toGo] = cardsToGo(belief);
  }

  /** A pile that is only ever played from the top. */
  private readHeap(belief: Position, pile: number, needs: Needs): void {
    const { values, census } = this;
    const role = belief.ruleset.piles.roles[pile];
    const height = belief.height(pile);
    values[role === 'waste' ? AT.waste : AT.reserve] += height;
    values[role === 'waste' ? AT.wasteRoot : AT.reserveRoot] += Math.sqrt(height);
    if (height === 0 && role === 'cell') values[AT.freeCells]++;
    let soonest = Infinity;
    for (let index = 0; index < height; index++) {
      const card = belief.cardAt(pile, index);
      const face = faceOf(card);
      if (card === BLANK) values[AT.turnedUp]++;
      if (face === BLANK) continue;
      const depth = height - 1 - index;
      const wait = needs.waits[face];
      if (wait > soonest) values[AT.heapBlocks] += wait - soonest;
      else soonest = wait;
      values[AT.heapBurial] += depth / (1 + wait);
      const fits = needs.wants(face) || this.toBuild.has(face);
      if (fits) values[depth === 0 ? AT.heapTopsFit : AT.heapFits]++;
      if (depth < SOON)
        values[AT.heapEase] += 1 / ((1 + Math.min(wait, census.roomFor(face))) * (1 + depth));
      census.addCard(face, ELSEWHERE, Math.min(depth + 1, OUT_OF_REACH - 1), false, false);
    }
  }

  private readStock(belief: Position, needs: Needs): void {
    const { values, census } = this;
    const { piles, passes, redeals } = belief.ruleset;
    const height = piles.stock === NO_PILE ? 0 : belief.height(piles.stock);
    for (let index = 0; index < height; index++) {
      const face = faceOf(belief.cardAt(piles.stock, index));
      if (face === BLANK) values[AT.stockUnseen]++;
      else {
        census.addCard(face, ELSEWHERE, STOCK_DEPTH, false, false);
        if (needs.wants(face) || this.toBuild.has(face)) values[AT.stockFits]++;
      }
    }
    values[AT.stock] = height;
    values[AT.stockRoot] = Math.sqrt(height);
    values[AT.noStock] = height === 0 ? 1 : 0;
    values[AT.passesLeft] = Math.min(PLENTY, passes - 1 - belief.pass);
    values[AT.redealsLeft] = Math.min(PLENTY, redeals - belief.redeals);
  }

  /** Gives the number of unseen cards. */
  private readFaces(needs: Needs): number {
    const { values, toBuild, toBond } = this;
    const { unseen, depths } = this.census;
    let count = 0;
    for (let face = 0; face < FACE_COUNT; face++) count += unseen[face];
    for (let face = 0; face < FACE_COUNT; face++) {
      const ease = depths[face] < OUT_OF_REACH ? 1 / (1 + depths[face]) : 0;
      if (needs.wants(face)) values[depths[face] === 0 ? AT.wantedOnTop : AT.wantedEase] += ease;
      else if (needs.waits[face] < SOON) values[AT.soonEase] += ease;
      if (unseen[face] <= 0) continue;
      const share = unseen[face] / count;
      if (toBuild.has(face)) values[AT.outsToBuild] += share;
      if (toBond.has(face)) values[AT.outsToBond] += share;
      if (needs.wants(face)) values[AT.outsHome] += share;
      values[AT.unseenWait] += share * needs.waits[face];
    }
    return Math.max(1, count);
  }
}
