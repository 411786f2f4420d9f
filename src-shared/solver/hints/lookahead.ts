import { scramble } from '../../cards/shuffle';
import { visibleFingerprint } from '../../rules/fingerprint';
import { cardsToGo } from '../../rules/goal';
import { checkMove, listMoves } from '../../rules/legal-moves';
import { checkStock, useStock } from '../../rules/mechanisms/stock';
import {
  cardCountOf,
  fromOf,
  kindOf,
  MoveList,
  STOCK,
  STOCK_MOVE,
  toOf,
  type Move,
} from '../../rules/move';
import type { Position } from '../../rules/position';
import { shuffles } from '../../rules/traits';
import { BLANK } from '../evaluation/blank';
import { costOf, Evaluation } from '../evaluation/evaluation';
import type { Needs, NeedsCache } from '../evaluation/needs';
import { ChangedPiles } from '../search/changed-piles';
import { Heap } from '../search/heap';
import { ALL_PRUNINGS } from '../search/prunings';
import { Successors } from '../search/successors';
import { showsBlank, untilNews } from './belief';
import { Endings, type Branch } from './endings';
import { repeats, type Request } from './request';

const COST_UNITS = 64;
/** What a move that seldom helps adds to its place in the queue. */
const IDLE_COST = 1.5;
const BLUR = 1.5 / 2 ** 32;
/** With nothing to show, it is worth looking this much longer before giving up. */
const PATIENCE = 2;

/** The best of the branches that have shown no new card. */
function cheapestQuiet(branches: Branch[]): Branch | undefined {
  let best: Branch | undefined;
  for (const branch of branches) {
    if (branch.newsAt === undefined && branch.cost < (best?.cost ?? Infinity)) best = branch;
  }
  return best;
}

/** A best-first search of all that can be done without knowing any unseen card. */
export class Lookahead {
  private readonly request: Request;
  private readonly position: Position;
  private readonly evaluation: Evaluation;
  private readonly needsCache: NeedsCache;
  private readonly changed: ChangedPiles;
  private readonly successors: Successors;
  private readonly endings: Endings;
  private readonly drawsLate: boolean;
  /** A new card is taken to be useless, so what is found beyond it can be had whatever it is. */
  private readonly looksPastNews: boolean;
  private readonly moves = new MoveList();
  private readonly seen = new Set<number>();
  private readonly queue = new Heap();
  private readonly branches: Branch[] = [];
  private saved = new Uint8Array(4096);
  private savedLength = 0;
  private baseMark = 0;
  private nodes = 0;

  constructor(request: Request) {
    this.request = request;
    this.position = request.belief.clone();
    this.evaluation = new Evaluation(this.position, request.model);
    this.needsCache = request.model.needsCache;
    this.changed = new ChangedPiles(this.position);
    this.successors = new Successors(this.position, ALL_PRUNINGS, this.needsCache);
    this.endings = new Endings(request);
    this.looksPastNews = this.position.ruleset.traits.buildsOnCards;
    this.drawsLate = this.position.ruleset.traits.drawsCanWait;
  }

  /** At most `count` useful lines, the best first. */
  lines(count: number): Move[][] {
    const { queue, position, request, endings } = this;
    this.seen.add(visibleFingerprint(position));
    const cost = costOf(position, request.model);
    const root = { parent: undefined, draws: 0, move: 0, depth: 0, cost, newsAt: undefined, at: 0 };
    this.goOnFrom(root, this.needsCache.of(position));
    while (queue.size > 0 && !endings.hasWin) {
      if (this.nodes >= request.limits.lookahead * (endings.hasProgress ? 1 : PATIENCE)) break;
      const branch = this.branches[queue.pop()];
      this.goOnFrom(branch, this.replay(branch));
    }
    this.fillSpacesToDeal(root);
    if (queue.size === 0 && !endings.hasProgress) return [];
    const lines: Move[][] = [];
    for (const ending of endings.bestFirst()) {
      const line = untilNews(request.belief, this.lineTo(ending));
      if (!repeats(request, line) && lines.push(line) === count) break;
    }
    return lines;
  }

  /** Filling a space always looks a loss, so the search would try everything else before it. */
  private fillSpacesToDeal(root: Branch): void {
    const { position, moves, branches } = this;
    const { traits, piles } = position.ruleset;
    if (!traits.dealNeedsFullColumns || position.height(piles.stock) === 0) return;
    for (let branch = cheapestQuiet([root, ...branches]); branch;) {
      if (branch === root) position.load(this.saved, root.at);
      else this.replay(branch);
      const needs = this.needsCache.of(position);
      this.save(branch);
      this.rebase(needs);
      if (!checkStock(position)) return this.tryMove(branch, 0, STOCK_MOVE, needs);
      const first = branches.length;
      this.seen.clear();
      moves.length = 0;
      listMoves(position, moves, true);
      for (const move of moves.toArray()) {
        const isToSpace = piles.tableau.includes(toOf(move)) && position.height(toOf(move)) === 0;
        const leavesCards = cardCountOf(move) < position.height(fromOf(move));
        if (isToSpace && leavesCards) this.tryMove(branch, 0, move, needs);
      }
      branch = cheapestQuiet(branches.slice(first));
    }
  }

  private goOnFrom(branch: Branch, needs: Needs): void {
    const { position, moves, successors } = this;
    const isQuiet = branch.newsAt === undefined;
    this.save(branch);
    this.rebase(needs);
    moves.length = 0;
    successors.list(moves, false);
    for (let index = 0; index < moves.length; index++) {
      const move = moves.items[index];
      const isSkipped = isQuiet ? move === STOCK_MOVE && this.drawsLate : kindOf(move) >= STOCK;
      if (!isSkipped) this.tryMove(branch, 0, move, needs);
    }
    if (!this.drawsLate || checkMove(position, STOCK_MOVE)) return;
    const { piles } = position.ruleset;
    const cards = position.height(piles.stock) + position.height(piles.waste);
    const limit = Math.min(position.height(piles.stock) + 1 + cards, 2 * cards);
    for (let draws = 1; draws <= limit && successors.draw(moves); draws++) {
      if (position.top(piles.waste) === BLANK || position.top(piles.stock) === BLANK) {
        if (isQuiet) this.endings.addDraw(branch, draws - 1, STOCK_MOVE, position);
        return;
      }
      if (draws % 4 === 0) this.nodes++;
      for (let index = 0; index < moves.length; index++) {
        this.tryMove(branch, draws, moves.items[index], needs);
      }
    }
  }

  private tryMove(parent: Branch, draws: number, move: Move, before: Needs): void {
    const { position, endings, successors } = this;
    const { model, attempt, wasAt, mayGoRound } = this.request;
    const { weights } = model;
    if (position.ruleset.traits.keepsBack.some((keeps) => keeps(position, move))) return;
    if (shuffles(position, move)) return endings.addShuffle(parent, move, cardsToGo(position));
    const mark = position.mark();
    const idle = successors.isIdle(move, before) ? IDLE_COST : 0;
    const needs = successors.take(move, before);
    this.nodes++;
    const newsAt = parent.newsAt ?? (showsBlank(position) ? parent.depth : undefined);
    const isNews = newsAt !== undefined;
    const key = visibleFingerprint(position);
    if (isNews && move === STOCK_MOVE) endings.addDraw(parent, draws, move, position);
    else if (!this.seen.has(key) && (!wasAt(key) || (mayGoRound && move === STOCK_MOVE))) {
      this.seen.add(key);
      const depth = parent.depth + 1;
      const plainCost = this.evaluation.update(this.changed.since(this.baseMark), needs);
      const blur = attempt === 0 ? 0 : scramble(key ^ scramble(attempt)) * BLUR;
      const delay = (newsAt ?? depth) * weights.delay + (isNews ? weights.reveal : 0);
      const cost = plainCost + depth * weights.step + delay + blur;
      const branch = { parent, draws, move, depth, cost, newsAt, at: 0 };
      if (isNews) endings.addReveal(branch);
      else endings.consider(branch, position, plainCost);
      if (!isNews || this.looksPastNews) {
        this.queue.push(Math.round((cost + idle) * COST_UNITS), this.branches.push(branch) - 1);
      }
    }
    position.rewind(mark);
  }

  private rebase(needs: Needs): void {
    this.baseMark = this.position.mark();
    this.evaluation.rebase(needs);
  }

  private save(branch: Branch): void {
    const size = this.position.savedSize;
    if (this.savedLength + size > this.saved.length) {
      const longer = new Uint8Array(this.saved.length * 2);
      longer.set(this.saved);
      this.saved = longer;
    }
    branch.at = this.savedLength;
    this.position.save(this.saved, branch.at);
    this.savedLength += size;
  }

  private replay({ parent, draws, move }: Branch, line?: Move[]): Needs {
    const { position } = this;
    position.load(this.saved, parent?.at ?? 0);
    const needs = this.needsCache.of(position);
    for (let left = draws; left > 0; left--) {
      useStock(position);
      line?.push(STOCK_MOVE);
    }
    return this.successors.take(move, needs, line);
  }

  private lineTo(branch: Branch): Move[] {
    if (!branch.parent) return [];
    const line = this.lineTo(branch.parent);
    this.replay(branch, line);
    return line;
  }
}
