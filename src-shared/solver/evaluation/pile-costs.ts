import { faceOf, isFaceDown, KING, NO_CARD, rankOf, suitOf, type Face } from '../../cards/card';
import type { Position } from '../../rules/position';
import { Relation } from '../../rules/relation';
import type { Ruleset } from '../../rules/ruleset';
import type { Sight } from '../../rules/solving/solving';
import type { Weights } from '../../rules/solving/weights';
import { BLANK } from './blank';
import { LONGEST_WAIT } from './forecast';
import type { Needs } from './needs';

/** How a pile is costed, besides so much a card. */
const BY_HEIGHT = 0;
const AS_COLUMN = 1;
const AS_HEAP = 2;
/** As stock while another pass is to come, and then as a heap. */
const AS_WASTE = 3;
const AS_PAIRS = 4;
const AS_STACK = 5;

/** Where there are more cells than this, each is worth the less. */
const USUAL_CELLS = 4;

const soonestInSuit = new Float64Array(4);

/** What each pile adds to a position's cost. It depends on no other pile but through the needs. */
export class PileCosts {
  private readonly weights: Weights;
  private readonly methods: Uint8Array;
  private readonly perCard: Float64Array;
  /** For each face, the faces that it would like to find free, as the words of a Relation. */
  private readonly mates: Int32Array;
  private readonly bond: Relation;
  /** Hints give the finer features no weight, and have no memo to make them cheap. */
  private readonly readsFinely: boolean;

  /** Unless `hasColumns`, the tableau costs nothing here. */
  constructor(ruleset: Ruleset, weights: Weights, sight: Sight, hasColumns: boolean) {
    const { piles, traits } = ruleset;
    const isFree = (pile: number) =>
      piles.roles[pile] === 'foundation' || (piles.roles[pile] === 'tableau' && !hasColumns);
    const methodOf = sight === 'open' ? openMethodOf : fairMethodOf;
    this.weights = weights;
    this.methods = Uint8Array.from(piles.roles, (_, pile) =>
      isFree(pile) ? BY_HEIGHT : methodOf(ruleset, pile),
    );
    this.perCard = Float64Array.from(piles.roles, (role, pile) => {
      if (role === 'foundation' || isFree(pile)) return 0;
      if (role === 'waste' && traits.stockCycles) return weights.stock;
      if (role === 'cell' && sight === 'open')
        return weights.cell * Math.min(1, USUAL_CELLS / piles.cells.length);
      return weights[role] + (traits.rowsHeld?.[pile] ?? 0) * weights.holdsDown;
    });
    this.readsFinely =
      this.methods.includes(AS_COLUMN) && weights.coversMate + weights.blocksBy + weights.slack > 0;
    this.mates = matesOf(ruleset).words;
    // A player in the dark needs cards that move together more than cards that go home together.
    this.bond = sight === 'open' ? traits.bond : traits.movingLink;
  }

  readsCards(pile: number): boolean {
    return this.methods[pile] !== BY_HEIGHT;
  }

  of(position: Position, pile: number, needs: Needs): number {
    const { weights } = this;
    const height = position.height(pile);
    const method = this.methods[pile];
    const cost = height * this.perCard[pile];
    if (height === 0 || method === BY_HEIGHT) return cost;
    if (method === AS_WASTE && position.pass + 1 < position.ruleset.passes) {
      return height * weights.stock;
    }
    if (method === AS_HEAP || method === AS_WASTE) {
      return cost + this.heapCost(position, pile, needs);
    }
    if (method === AS_COLUMN) return this.columnCost(position, pile, needs);
    return (
      this.stackCost(pile, height) + (method === AS_PAIRS ? this.pairsCost(position, pile) : 0)
    );
  }

  private stackCost(pile: number, height: number): number {
    const { column, tall } = this.weights;
    return height * this.perCard[pile] + column + height * height * tall;
  }

  private columnCost(position: Position, pile: number, { waits }: Needs): number {
    const { weights, mates, bond, readsFinely } = this;
    const { builds } = position.ruleset;
    const height = position.height(pile);
    let cost = this.stackCost(pile, height);
    let hidden = 0;
    let gaps = 0;
    let soonest = LONGEST_WAIT;
    let under = NO_CARD;
    let lowBelow = 0;
    let highBelow = 0;
    soonestInSuit[0] = soonestInSuit[1] = soonestInSuit[2] = soonestInSuit[3] = LONGEST_WAIT;
    if (rankOf(position.cardAt(pile, 0)) !== KING) cost += weights.lowBottom;
    for (let index = 0; index < height; index++) {
      const card = position.cardAt(pile, index);
      const face = faceOf(card);
      if (isFaceDown(card)) hidden++;
      if (face === BLANK) {
        if (index > 0) gaps++;
        under = card;
        continue;
      }
      const wait = waits[face];
      if (index > 0) {
        const isGap = isFaceDown(under) || !builds.allows(under, card);
        if (isGap) {
          const underFace = faceOf(under);
          gaps++;
          if (underFace !== BLANK && wait > waits[underFace]) cost += weights.rise;
          if (wait > soonest) cost += weights.blocks;
        } else {
          if (bond !== builds && !bond.allows(under, card)) cost += weights.mixed;
          if (wait > soonest) cost += weights.runBlocks;
        }
        if (readsFinely) {
          const mate = (mates[2 * face] & lowBelow) | (mates[2 * face + 1] & highBelow);
          if (isGap && mate !== 0) cost += weights.coversMate;
          cost += (wait - soonest) * (wait > soonest ? weights.blocksBy : -weights.slack);
          if (under & 32) highBelow |= 1 << under;
          else lowBelow |= 1 << under;
        }
      }
      const suit = suitOf(card);
      if (wait > soonestInSuit[suit]) cost += weights.blocksSuit;
      else soonestInSuit[suit] = wait;
      if (wait < soonest) soonest = wait;
      cost += (weights.burial * (height - 1 - index)) / (1 + wait);
      if (hidden > 0) cost += weights.onHidden;
      under = card;
    }
    cost += hidden * (weights.hidden + hidden * weights.deep);
    return cost + gaps * weights.gap + Math.sqrt(gaps) * weights.untidy;
  }

  /** For a pile that is only ever played from the top. */
  private heapCost(position: Position, pile: number, { waits }: Needs): number {
    const { weights } = this;
    const height = position.height(pile);
    let blocks = 0;
    let burial = 0;
    let soonest = Infinity;
    for (let index = 0; index < height; index++) {
      const face = faceOf(position.cardAt(pile, index));
      if (face === BLANK) continue;
      const wait = waits[face];
      if (wait > soonest) blocks += wait - soonest;
      else soonest = wait;
      burial += (height - 1 - index) / (1 + wait);
    }
    return (blocks * weights.wasteBlocks) / 6 + burial * weights.wasteBurial;
  }

  private pairsCost(position: Position, pile: number): number {
    const { mates } = this;
    let covering = 0;
    let lowBelow = 0;
    let highBelow = 0;
    for (let index = 0; index < position.height(pile); index++) {
      const face = faceOf(position.cardAt(pile, index));
      if ((mates[2 * face] & lowBelow) | (mates[2 * face + 1] & highBelow)) covering++;
      if (face & 32) highBelow |= 1 << face;
      else lowBelow |= 1 << face;
    }
    return covering * this.weights.coversMate;
  }
}

function openMethodOf({ piles, traits, capacities }: Ruleset, pile: number): number {
  const { buildsHome } = traits;
  switch (piles.roles[pile]) {
    case 'tableau':
      if (traits.isShaped) return BY_HEIGHT;
      if (traits.buildsOnCards || buildsHome) return AS_COLUMN;
      return traits.pairing ? AS_PAIRS : AS_STACK;
    case 'waste':
      return buildsHome && !traits.stockCycles ? AS_HEAP : BY_HEIGHT;
    case 'cell':
      return buildsHome && capacities[pile] > 1 ? AS_HEAP : BY_HEIGHT;
    case 'reserve':
      return buildsHome ? AS_HEAP : AS_STACK;
    default:
      return BY_HEIGHT;
  }
}

function fairMethodOf({ piles }: Ruleset, pile: number): number {
  switch (piles.roles[pile]) {
    case 'tableau':
      return AS_COLUMN;
    case 'waste':
      return AS_WASTE;
    case 'reserve':
      return AS_HEAP;
    default:
      return BY_HEIGHT;
  }
}

const matesCache = new WeakMap<Ruleset, Relation>();

function matesOf(ruleset: Ruleset): Relation {
  const { pairing, bond } = ruleset.traits;
  const wants = pairing?.match ?? ((card: Face, mate: Face) => bond.allows(mate, card));
  const mates = matesCache.get(ruleset) ?? new Relation(wants);
  matesCache.set(ruleset, mates);
  return mates;
}
