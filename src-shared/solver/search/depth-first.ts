import { isWon } from '../../rules/goal';
import { fromOf, MoveList, STOCK_MOVE, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { Budget } from '../budget';
import { NeedsCache, type Needs } from '../evaluation/needs';
import { UNKNOWN, UNWINNABLE, type Finding } from '../solution';
import { ChangedPiles } from './changed-piles';
import { deadEndTest, type DeadEndTest } from './dead-ends';
import { KeySet } from './key-set';
import { PositionKey } from './keys';
import type { Prunings } from './prunings';
import { splitsAreVain } from './purposes';
import { Successors } from './successors';

/** What 64 MB of keys holds. */
const MOST_POSITIONS = 6_000_000;
/** A line that has wandered so far would be of no use to a player. */
const LONGEST_LINE = 1200;

interface Level {
  /** The position before the step that led here, and after it. */
  before: number;
  after: number;
  /** Where the moves still to try begin in the shared list. */
  first: number;
  needs: Needs;
  move: Move;
}

/**
 * Tries everything in no particular order, at a third of a best-first node's cost and a tenth of
 * its memory. Only for games in which a line seldom wanders, and the stock does not cycle.
 */
export class DepthFirstSearch {
  private readonly position: Position;
  private readonly budget: Budget;
  private readonly needsCache: NeedsCache;
  private readonly successors: Successors;
  private readonly key: PositionKey;
  private readonly changed: ChangedPiles;
  private readonly isDeadEnd: DeadEndTest | undefined;
  private readonly seen = new KeySet();
  private readonly moves = new MoveList();
  private readonly levels: Level[] = [];
  private readonly skipsSplits: boolean;
  private depth = -1;

  constructor(
    start: Position,
    prunings: Prunings,
    budget: Budget,
    isDeadEnd = deadEndTest(start.ruleset, budget),
  ) {
    const position = start.clone();
    this.position = position;
    this.budget = budget;
    this.needsCache = new NeedsCache(position.ruleset, 0);
    this.successors = new Successors(position, prunings, this.needsCache);
    this.key = new PositionKey(position, prunings);
    this.changed = new ChangedPiles(position);
    this.isDeadEnd = prunings.deadEnds ? isDeadEnd : undefined;
    this.skipsSplits = prunings.purposes && splitsAreVain(position.ruleset);
    const needs = this.successors.sendHome(this.needsCache.of(position));
    this.key.rebase();
    this.enter(position.mark(), STOCK_MOVE, needs, false);
  }

  get isFull(): boolean {
    return this.seen.size >= MOST_POSITIONS;
  }

  get hasWandered(): boolean {
    return this.depth >= LONGEST_LINE;
  }

  /** Goes on for `nodes` more, or until the budget or the memory is used up. */
  advance(nodes: number): Finding {
    const { position, budget, moves, key, changed } = this;
    const lastNode = budget.nodes + nodes;
    if (isWon(position)) return this.win();
    while (this.depth >= 0) {
      const level = this.levels[this.depth];
      if (moves.length === level.first) {
        changed.since(level.before);
        position.rewind(level.before);
        key.follow(changed);
        this.depth--;
        continue;
      }
      if (budget.isSpent() || budget.nodes++ >= lastNode || this.isFull) return UNKNOWN;
      if (this.hasWandered) return UNKNOWN;
      const move = moves.items[--moves.length];
      if (this.skipsSplits && this.isSplit(move, level.needs)) continue;
      const needs = this.successors.take(move, level.needs);
      key.update(changed.since(level.after));
      if (this.seen.add(key.low, key.high) && !this.isDeadEnd?.(position)) {
        key.follow(changed);
        this.enter(level.after, move, needs, move === STOCK_MOVE && needs === level.needs);
        if (isWon(position)) return this.win();
      } else {
        position.rewind(level.after);
      }
    }
    return UNWINNABLE;
  }

  private isSplit(move: Move, needs: Needs): boolean {
    const { roles } = this.position.ruleset.piles;
    return roles[fromOf(move)] === 'tableau' && this.successors.isIdle(move, needs);
  }

  private enter(before: number, move: Move, needs: Needs, hasOnlyDrawn: boolean): void {
    const { moves } = this;
    const first = moves.length;
    const level = (this.levels[++this.depth] ??= { before, after: 0, first, needs, move });
    level.before = before;
    level.after = this.position.mark();
    level.first = first;
    level.needs = needs;
    level.move = move;
    this.successors.list(moves, hasOnlyDrawn);
    // The list is taken from its end, and the stock should be the last resort.
    if (moves.length > first && moves.items[moves.length - 1] === STOCK_MOVE) {
      moves.items[moves.length - 1] = moves.items[first];
      moves.items[first] = STOCK_MOVE;
    }
  }

  private win(): Finding {
    const { position, successors } = this;
    const moves: Move[] = [];
    position.rewind(0);
    let needs = successors.sendHome(this.needsCache.of(position), moves);
    for (const { move } of this.levels.slice(1, this.depth + 1)) {
      needs = successors.take(move, needs, moves);
    }
    return { verdict: 'winnable', moves };
  }
}
