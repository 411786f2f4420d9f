import { NO_PILE } from '../../rules/piles';
import type { Position } from '../../rules/position';

/** The piles that have changed since a mark, each once: first those that gained or lost cards. */
export class ChangedPiles {
  readonly piles: Uint8Array;
  count = 0;
  private readonly position: Position;
  private readonly notedAt: Int32Array;
  private readonly pilesBySlot: Int16Array;
  /** Piles in which a card was written, as when it is turned up or exchanged where it lies. */
  private readonly rewritten: number[] = [];
  private stamp = 0;

  constructor(position: Position) {
    this.position = position;
    this.piles = new Uint8Array(position.ruleset.piles.roles.length);
    this.pilesBySlot = position.pilesBySlot();
    this.notedAt = new Int32Array(this.piles.length);
  }

  has(pile: number): boolean {
    return this.notedAt[pile] === this.stamp;
  }

  since(first: number): this {
    const { position, piles, notedAt, pilesBySlot, rewritten } = this;
    const stamp = (this.stamp = (this.stamp + 1) | 0);
    let count = 0;
    let rewrites = 0;
    for (let mark = position.mark() - 1; mark >= first; mark--) {
      const slot = position.slotWrittenAt(mark);
      const pile = pilesBySlot[slot];
      if (pile === NO_PILE || notedAt[pile] === stamp) continue;
      if (slot === pile) notedAt[(piles[count++] = pile)] = stamp;
      else rewritten[rewrites++] = pile;
    }
    while (rewrites > 0) {
      const pile = rewritten[--rewrites];
      if (notedAt[pile] !== stamp) notedAt[(piles[count++] = pile)] = stamp;
    }
    this.count = count;
    return this;
  }
}
