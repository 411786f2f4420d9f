// Node and browsers both have this clock, which unlike the date never jumps.
declare const performance: { now(): number };

export interface Limits {
  /** Time on the clock for everything, shortening included. */
  ms?: number;
  /** Positions to look at. With no other limit, the answer is the same on every machine. */
  maxNodes?: number;
  /** Asked several times a millisecond. */
  shouldStop?: () => boolean;
}

const NODES_BETWEEN_CHECKS = 64;

/** What a search may still spend. */
export class Budget {
  nodes = 0;
  private readonly deadline: number;
  private readonly maxNodes: number;
  private readonly shouldStop: (() => boolean) | undefined;
  private nextCheck = 0;
  private stopped = false;

  constructor({ ms = Infinity, maxNodes = Infinity, shouldStop }: Limits) {
    this.deadline = performance.now() + ms;
    this.maxNodes = maxNodes;
    this.shouldStop = shouldStop;
  }

  get msLeft(): number {
    return this.deadline - performance.now();
  }

  /** False, with nothing spent, if there is none left. */
  spendNode(): boolean {
    if (this.isSpent()) return false;
    this.nodes++;
    return true;
  }

  /** Cheap enough to ask at every node. */
  isSpent(): boolean {
    if (this.nodes >= this.maxNodes) return true;
    if (this.stopped || this.nodes < this.nextCheck) return this.stopped;
    this.nextCheck = this.nodes + NODES_BETWEEN_CHECKS;
    this.stopped = this.msLeft <= 0 || this.shouldStop?.() === true;
    return this.stopped;
  }
}
