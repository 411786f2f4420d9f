import { visibleFingerprint } from '../../rules/fingerprint';
import { makeMove } from '../../rules/make-move';
import { STOCK_MOVE, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { shuffles } from '../../rules/traits';
import { Valuer } from '../chance/valuer';
import { CostModel } from '../evaluation/cost-model';
import { costOf } from '../evaluation/evaluation';
import { fairWeightsFor } from '../evaluation/fair-weights';
import { beliefOf, showsBlank } from './belief';
import { LEAST_GAIN } from './endings';
import type { NodeLimits } from './limits';
import { recordsAt, type Records, type Request } from './request';

/** A point in a game from which a plan can be made, and made again just the same. */
export interface Anchor {
  /** How many moves had been made. */
  index: number;
  belief: Position;
  records: Records;
}

/** A game as its player has seen it. Only `position` holds the real cards. */
export class History {
  readonly position: Position;
  /** All of a game's plans share it, since they meet the same foundations again and again. */
  readonly model: CostModel;
  readonly valuer: Valuer;
  readonly moves: Move[] = [];
  /** When the player last learnt a card, or came back to a position. */
  news: Anchor;
  /** The latest point since then at which the game stood better than ever. */
  milestone: Anchor;
  private belief: Position;
  /** When the game came to each position. A return wipes it, or a way on might be barred for good. */
  private readonly arrivals = new Map<number, number>();

  /** `start` is played on. */
  constructor(start: Position, valuer = new Valuer(start.ruleset)) {
    this.position = start;
    this.valuer = valuer;
    this.model = new CostModel(start.ruleset, fairWeightsFor(start.ruleset), 'fair');
    this.belief = beliefOf(this.position);
    this.news = this.milestone = this.anchor(
      recordsAt(this.belief, costOf(this.belief, this.model)),
    );
    this.arrivals.set(visibleFingerprint(this.belief), 0);
  }

  get now(): Anchor {
    const { milestone } = this;
    return milestone.index === this.moves.length ? milestone : this.anchor(milestone.records);
  }

  /** Whether the game had been at a position by the time of an anchor. */
  wasAt(anchor: Anchor, key: number): boolean {
    return (this.arrivals.get(key) ?? Infinity) <= anchor.index;
  }

  /** What a planner is told of the game as it stood at an anchor. */
  requestAt(anchor: Anchor, limits: NodeLimits): Request {
    return {
      belief: anchor.belief.clone(),
      records: anchor.records,
      model: this.model,
      valuer: this.valuer,
      limits,
      wasAt: (key) => this.wasAt(anchor, key),
      mayGoRound: false,
      attempt: 0,
    };
  }

  /** Returns whether the move brought news. */
  play(move: Move): boolean {
    const isShuffle = shuffles(this.belief, move);
    const { redeals } = this.belief;
    for (const position of [this.position, this.belief]) {
      makeMove(position, move);
      position.forget();
    }
    this.moves.push(move);
    const key = visibleFingerprint(this.position);
    // The table shows more than was believed also after a shuffle that no mechanism has declared.
    const hasLearnt =
      isShuffle || showsBlank(this.belief) || key !== visibleFingerprint(this.belief);
    if (hasLearnt) this.belief = beliefOf(this.position);
    // Going round the stock is no return: planning afresh there could start another lap.
    const isOnLap = move === STOCK_MOVE && this.belief.ruleset.traits.stockIsRing;
    const hasReturned = this.arrivals.has(key) && !isOnLap;
    if (hasReturned) this.arrivals.clear();
    if (!this.arrivals.has(key)) this.arrivals.set(key, this.moves.length);

    const standing = recordsAt(this.belief, costOf(this.belief, this.model));
    if (hasLearnt || hasReturned) this.news = this.milestone = this.anchor(standing);
    else this.noteRecords(standing, this.belief.redeals > redeals);
    return hasLearnt;
  }

  private noteRecords({ toGo, undrawn, cost }: Records, hasRedealt: boolean): void {
    const best = this.milestone.records;
    const isForward = hasRedealt || toGo < best.toGo || undrawn < best.undrawn;
    if (!isForward && cost >= best.cost - LEAST_GAIN) return;
    this.milestone = this.anchor({
      toGo: Math.min(toGo, best.toGo),
      undrawn: Math.min(undrawn, best.undrawn),
      cost,
    });
  }

  private anchor(records: Records): Anchor {
    return { index: this.moves.length, belief: this.belief.clone(), records };
  }
}
