import { DeadEndSearch } from '#shared/play/dead-end';
import type { Attempt } from './attempt';
import { nearerGoalTest } from './goal';

/** About a millisecond's work, so that no move waits on it. */
const MOVES_PER_SLICE = 250;
const MOST_POSITIONS = 100_000;

/** Settles most positions at once, and works on the rest between moves. */
export class DeadEndWatch {
  isStuck = false;
  private readonly provedLater: () => void;
  private nextSlice: NodeJS.Immediate | undefined;

  constructor(provedLater: () => void) {
    this.provedLater = provedLater;
  }

  watch(attempt: Attempt): void {
    this.stop();
    this.runSlice(new DeadEndSearch(attempt.play.position, nearerGoalTest(attempt)));
  }

  stop(): void {
    clearImmediate(this.nextSlice);
  }

  private runSlice(search: DeadEndSearch): void {
    const prospect = search.advance(MOVES_PER_SLICE);
    this.isStuck = prospect === 'stuck';
    if (prospect !== 'unsure' || search.positionsSeen > MOST_POSITIONS) return;
    this.nextSlice = setImmediate(() => {
      this.runSlice(search);
      if (this.isStuck) this.provedLater();
    });
  }
}
