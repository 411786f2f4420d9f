import { DeadEndSearch } from '../../play/dead-end';
import { visibleFingerprint } from '../../rules/fingerprint';
import { cardsToGo, isWon } from '../../rules/goal';
import { makeMove } from '../../rules/make-move';
import { STOCK_MOVE, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { costOf } from '../evaluation/evaluation';
import { klondikeRulesOf } from '../klondike/klondike-rules';
import { countUnseen, showsBlank } from './belief';
import type { Anchor, History } from './history';
import type { NodeLimits } from './limits';
import { planFor } from './plan';
import { cardsUndrawn, repeats, type Request } from './request';
import { makeSafeMoves, withSafeMoves } from './safe-moves';
import { planRoundTheRing } from './stock-ring';
import { WinFinder } from './win-finder';

/** What is left of a plan, and the belief that it starts from. */
export interface Advice {
  line: Move[];
  belief: Position;
}

/**
 * Keeps to a plan without remembering one. A plan made afresh at every move can dither, so it is
 * made from the last news, or else the last milestone, and kept while the moves since then follow
 * it. The advice is thus the same whether or not earlier advice was asked for.
 */
export class Adviser {
  readonly history: History;
  private readonly limits: NodeLimits;
  private readonly plans = new WeakMap<Anchor, Move[]>();
  private readonly winFinders = new WeakMap<Anchor, WinFinder>();

  constructor(history: History, limits: NodeLimits) {
    this.history = history;
    this.limits = limits;
  }

  advise(): Advice | undefined {
    const { history } = this;
    if (isWon(history.position)) return undefined;
    const { now, news, milestone } = history;
    const { belief } = now;
    if (new DeadEndSearch(belief).advance(this.limits.deadEnd) === 'stuck') return undefined;
    for (const anchor of plansStepwise(belief) ? [milestone] : [news, milestone]) {
      if (anchor === now) break;
      const made = history.moves.slice(anchor.index);
      const plan = this.planFrom(anchor);
      if (made.length < plan.length && made.every((move, index) => move === plan[index])) {
        return { line: plan.slice(made.length), belief };
      }
    }
    const safe = this.safeMovesFrom(now);
    const line = safe.length > 0 ? safe : now === milestone ? this.planFrom(now) : this.rescue(now);
    return line.length > 0 ? { line, belief } : undefined;
  }

  private planFrom(anchor: Anchor): Move[] {
    let plan = this.plans.get(anchor);
    if (!plan) this.plans.set(anchor, (plan = this.makePlan(anchor)));
    return plan;
  }

  private makePlan(anchor: Anchor): Move[] {
    const request = this.requestAt(anchor);
    const { belief } = request;
    const safe = this.safeMovesFrom(anchor);
    const passed = new Set<number>();
    for (const move of safe) {
      makeMove(belief, move);
      passed.add(visibleFingerprint(belief));
    }
    if (showsBlank(belief) || isWon(belief)) return safe;
    const { toGo, undrawn, cost } = request.records;
    request.records = {
      toGo: Math.min(toGo, cardsToGo(belief)),
      undrawn: Math.min(undrawn, cardsUndrawn(belief)),
      cost: safe.length > 0 ? costOf(belief, request.model) : cost,
    };
    request.wasAt = (key) => passed.has(key) || this.history.wasAt(anchor, key);
    // Only a player who drew past a useful card unadvised can need to go round for it.
    const line =
      this.tidyPlan(request) ??
      (belief.ruleset.traits.stockCycles
        ? this.tidyPlan({ ...request, mayGoRound: true })
        : undefined);
    return [...safe, ...(line ?? [])];
  }

  /** For a player who has gone their own way, and may have to come back. */
  private rescue(now: Anchor): Move[] {
    const wayOn = (belief: Position) => {
      const request = { ...this.requestAt({ ...now, belief }), mayGoRound: true };
      return this.tidyPlan(request) ?? this.tidyPlan({ ...request, wasAt: () => false }) ?? [];
    };
    const line = wayOn(now.belief);
    if (line[0] !== STOCK_MOVE || plansStepwise(now.belief)) return line;
    return planRoundTheRing(now.belief, wayOn) ?? line;
  }

  private tidyPlan(request: Request): Move[] | undefined {
    const { news } = this.history;
    const wins = this.winFinders.get(news) ?? new WinFinder(news, this.limits);
    this.winFinders.set(news, wins);
    const line = planFor(request, wins);
    if (line.length === 0) return undefined;
    const tidied = withSafeMoves(request.belief, line);
    return repeats(request, tidied) ? line : tidied;
  }

  private safeMovesFrom(anchor: Anchor): Move[] {
    const safe = makeSafeMoves(anchor.belief.clone());
    return repeats(this.requestAt(anchor), safe) ? [] : safe;
  }

  private requestAt(anchor: Anchor): Request {
    return this.history.requestAt(anchor, this.limits);
  }
}

/** Klondike's plans in the dark are one step long, and drawing does not change them. */
const plansStepwise = (belief: Position) =>
  klondikeRulesOf(belief.ruleset) !== undefined && countUnseen(belief) > 0;
