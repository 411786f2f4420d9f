import { useStock } from '../../rules/mechanisms/stock';
import { STOCK_MOVE, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { Needs, NeedsCache } from '../evaluation/needs';
import type { Successors } from '../search/successors';
import type { Branch } from './endings';

/** Saves the positions that a lookahead goes on from, and so can bring it back to any branch. */
export class BranchStore {
  private readonly position: Position;
  private readonly successors: Successors;
  private readonly needsCache: NeedsCache;
  private saved = new Uint8Array(4096);
  private length = 0;

  constructor(position: Position, successors: Successors, needsCache: NeedsCache) {
    this.position = position;
    this.successors = successors;
    this.needsCache = needsCache;
  }

  /** The position must be the branch's. */
  save(branch: Branch): void {
    const size = this.position.savedSize;
    if (this.length + size > this.saved.length) {
      const longer = new Uint8Array(this.saved.length * 2);
      longer.set(this.saved);
      this.saved = longer;
    }
    branch.at = this.length;
    this.position.save(this.saved, branch.at);
    this.length += size;
  }

  /** Goes back to a branch that was saved. */
  load(branch: Branch | undefined): Needs {
    this.position.load(this.saved, branch?.at ?? 0);
    return this.needsCache.of(this.position);
  }

  /** Goes to just before a branch's move. */
  approach({ parent, draws }: Branch, line?: Move[]): Needs {
    const needs = this.load(parent);
    for (let left = draws; left > 0; left--) {
      useStock(this.position);
      line?.push(STOCK_MOVE);
    }
    return needs;
  }

  replay(branch: Branch, line?: Move[]): Needs {
    return this.successors.take(branch.move, this.approach(branch, line), line);
  }

  lineTo(branch: Branch): Move[] {
    if (!branch.parent) return [];
    const line = this.lineTo(branch.parent);
    this.replay(branch, line);
    return line;
  }
}
