import type { Position } from '../../rules/position';
import type { ChangedPiles } from '../search/changed-piles';
import type { PositionKey } from '../search/keys';
import type { CostModel } from './cost-model';
import type { Needs } from './needs';

const MEMO_SIZE = 1 << 13;

/** How far a position looks from a win, kept up as moves are tried from a base. */
export class Evaluation {
  private readonly position: Position;
  private readonly model: CostModel;
  private readonly key: PositionKey | undefined;
  private readonly costs: Float64Array;
  private readonly memoTags: Int32Array;
  private readonly memoCosts: Float32Array;
  private baseNeeds: Needs | undefined;
  private base = 0;

  /** With a `key`, which must be rebased and updated first, it remembers the piles that it meets. */
  constructor(position: Position, model: CostModel, key?: PositionKey) {
    const { piles } = position.ruleset;
    this.position = position;
    this.model = model;
    this.key = key;
    this.costs = new Float64Array(piles.roles.length);
    this.memoTags = new Int32Array(key ? MEMO_SIZE : 0);
    this.memoCosts = new Float32Array(key ? MEMO_SIZE : 0);
  }

  /** Reads the whole position, and keeps it as the one that `update` starts from. */
  rebase(needs: Needs): void {
    let base = 0;
    for (let pile = 0; pile < this.costs.length; pile++) {
      base += this.costs[pile] = this.ofPile(pile, needs);
    }
    this.baseNeeds = needs;
    this.base = base;
  }

  ofBase(): number {
    return this.base + this.model.ofTable(this.position);
  }

  /** Reads only the piles that differ from the base. */
  update(changed: ChangedPiles, needs: Needs): number {
    const { costs } = this;
    let cost = this.ofBase();
    if (needs !== this.baseNeeds) {
      for (let pile = 0; pile < costs.length; pile++) {
        cost += this.ofPile(pile, needs, changed.has(pile));
      }
      return cost - this.base;
    }
    for (let index = 0; index < changed.count; index++) {
      const pile = changed.piles[index];
      cost += this.ofPile(pile, needs, true) - costs[pile];
    }
    return cost;
  }

  /** The same piles come up again and again. A clash of hashes costs only a wrong guess. */
  private ofPile(pile: number, needs: Needs, hasChanged = false): number {
    const { key, position } = this;
    const { piles } = this.model;
    if (!key || !piles.readsCards(pile)) return piles.of(position, pile, needs);
    const hash = hasChanged ? key.updatedLows[pile] : key.lows[pile];
    const tag = (hash + Math.imul(needs.serial + 1, 0x9e3779b1)) | 0;
    const slot = tag & (MEMO_SIZE - 1);
    if (this.memoTags[slot] !== tag) {
      this.memoTags[slot] = tag;
      this.memoCosts[slot] = piles.of(position, pile, needs);
    }
    return this.memoCosts[slot];
  }
}

/** The cost of one position, read whole. */
export function costOf(position: Position, model: CostModel): number {
  const needs = model.needsCache.of(position);
  let cost = 0;
  for (let pile = 0; pile < position.ruleset.piles.roles.length; pile++) {
    cost += model.piles.of(position, pile, needs);
  }
  return cost + model.ofTable(position);
}
