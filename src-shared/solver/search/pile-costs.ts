import { faceOf, isFaceDown, KING, rankOf, suitOf, type Face } from '../../cards/card';
import { match } from '../../rules/mechanisms/discards';
import { overlappingPlaces } from '../../rules/mechanisms/pyramids';
import type { Position } from '../../rules/position';
import { Relation } from '../../rules/relation';
import type { Ruleset } from '../../rules/ruleset';
import type { Needs } from './needs';
import { bondOf, buildsHome, stockCycles } from './traits';
import type { Weights } from './weights';

/** How a pile is costed, besides so much a card. */
const BY_HEIGHT = 0;
const AS_COLUMN = 1;
const AS_HEAP = 2;
const AS_PAIRS = 3;
const AS_STACK = 4;

const soonestInSuit = new Float64Array(4);

/** What each pile adds to a position's cost. It depends on no other pile but through the needs. */
export class PileCosts {
  private readonly position: Position;
  private readonly weights: Weights;
  private readonly methods: Uint8Array;
  private readonly perCard: Float64Array;
  /** For each face, the faces that it would like to find free, as the words of a Relation. */
  private readonly mates: Int32Array;
  private readonly bond: Relation;

  constructor(position: Position, weights: Weights) {
    const { ruleset } = position;
    this.position = position;
    this.weights = weights;
    this.methods = Uint8Array.from(ruleset.piles.roles, (_, pile) => methodOf(ruleset, pile));
    this.perCard = costsPerCard(ruleset, weights);
    this.mates = matesOf(ruleset).words;
    this.bond = bondOf(ruleset);
  }

  readsCards(pile: number): boolean {
    return this.methods[pile] !== BY_HEIGHT;
  }

  of(pile: number, needs: Needs): number {
    const height = this.position.height(pile);
    const method = this.methods[pile];
    const cost = height * this.perCard[pile];
    if (height === 0 || method === BY_HEIGHT) return cost;
    if (method === AS_HEAP) return cost + this.heapCost(pile, needs);
    const asStack = cost + this.weights.column + height * height * this.weights.tall;
    if (method === AS_STACK) return asStack;
    return asStack + (method === AS_COLUMN ? this.columnCost(pile, needs) : this.pairsCost(pile));
  }

  private columnCost(pile: number, { waits }: Needs): number {
    const { position, weights, mates, bond } = this;
    const { builds } = position.ruleset;
    const height = position.height(pile);
    let under = position.cardAt(pile, 0);
    let soonest = waits[faceOf(under)];
    let cost = rankOf(under) === KING ? 0 : weights.lowBottom;
    let burial = 0;
    let gaps = 0;
    let lowBelow = 0;
    let highBelow = 0;
    soonestInSuit[0] = soonestInSuit[1] = soonestInSuit[2] = soonestInSuit[3] = Infinity;
    soonestInSuit[suitOf(under)] = soonest;
    for (let index = 1; index < height; index++) {
      const card = position.cardAt(pile, index);
      const face = faceOf(card);
      const wait = waits[face];
      const underWait = waits[faceOf(under)];
      burial += (height - index) / (1 + underWait);
      if (isFaceDown(under)) cost += weights.hidden;
      if (isFaceDown(under) || !builds.allows(under, card)) {
        gaps++;
        if (wait > underWait) cost += weights.rise;
        if (wait > soonest) cost += weights.blocks;
        if ((mates[2 * face] & lowBelow) | (mates[2 * face + 1] & highBelow)) {
          cost += weights.coversMate;
        }
      } else {
        if (!bond.allows(under, card)) cost += weights.mixed;
        if (wait > soonest) cost += weights.runBlocks;
      }
      if (wait > soonestInSuit[suitOf(card)]) cost += weights.blocksSuit;
      else soonestInSuit[suitOf(card)] = wait;
      if (wait > soonest) cost += weights.blocksBy * (wait - soonest);
      else {
        cost += weights.slack * (soonest - wait);
        soonest = wait;
      }
      if (under & 32) highBelow |= 1 << under;
      else lowBelow |= 1 << under;
      under = card;
    }
    return cost + burial * weights.burial + gaps * weights.gap + Math.sqrt(gaps) * weights.untidy;
  }

  /** For a pile that is only ever played from the top. */
  private heapCost(pile: number, { waits }: Needs): number {
    const { position, weights } = this;
    const height = position.height(pile);
    let blocks = 0;
    let burial = 0;
    let soonest = Infinity;
    for (let index = 0; index < height; index++) {
      const wait = waits[faceOf(position.cardAt(pile, index))];
      if (wait > soonest) blocks += wait - soonest;
      else soonest = wait;
      burial += (height - 1 - index) / (1 + wait);
    }
    return (blocks * weights.wasteBlocks) / 6 + burial * weights.wasteBurial;
  }

  private pairsCost(pile: number): number {
    const { position, mates } = this;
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

function methodOf(ruleset: Ruleset, pile: number): number {
  const { rules, piles } = ruleset;
  switch (piles.roles[pile]) {
    case 'tableau':
      if (rules.tableau?.shape) return BY_HEIGHT;
      if (rules.tableau?.build || buildsHome(rules)) return AS_COLUMN;
      return rules.discard ? AS_PAIRS : AS_STACK;
    case 'waste':
      return buildsHome(rules) && !stockCycles(ruleset) ? AS_HEAP : BY_HEIGHT;
    case 'cell':
      return buildsHome(rules) && ruleset.capacities[pile] > 1 ? AS_HEAP : BY_HEIGHT;
    case 'reserve':
      return buildsHome(rules) ? AS_HEAP : AS_STACK;
    default:
      return BY_HEIGHT;
  }
}

function costsPerCard(ruleset: Ruleset, weights: Weights): Float64Array {
  const { rules, piles } = ruleset;
  const places = overlappingPlaces(rules.tableau?.shape);
  return Float64Array.from(piles.roles, (role, pile) => {
    if (role === 'foundation' || rules.tableau?.play) return 0;
    if (role === 'waste' && stockCycles(ruleset)) return weights.stock;
    return weights[role] + (places?.[pile]?.row ?? 0) * weights.holdsDown;
  });
}

const matesCache = new WeakMap<Ruleset, Relation>();

function matesOf(ruleset: Ruleset): Relation {
  const { discard } = ruleset.rules;
  const bond = bondOf(ruleset);
  const wants = (card: Face, mate: Face) =>
    discard ? match(discard, card, mate) : bond.allows(mate, card);
  const mates = matesCache.get(ruleset) ?? new Relation(wants);
  matesCache.set(ruleset, mates);
  return mates;
}
