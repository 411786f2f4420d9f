const COST_UNITS = 64;

/** Nodes by cost, the cheapest first and the newest among equals. */
export class Heap {
  size = 0;
  /** A cost, then its node. */
  private entries = new Int32Array(16);

  get least(): number {
    return this.entries[0];
  }

  push(cost: number, node: number): void {
    if (2 * this.size === this.entries.length) {
      const longer = new Int32Array(this.entries.length * 2);
      longer.set(this.entries);
      this.entries = longer;
    }
    const { entries } = this;
    cost = Math.round(cost * COST_UNITS);
    let place = this.size++;
    while (place > 0) {
      const above = (place - 1) >> 1;
      if (entries[2 * above] < cost) break;
      entries[2 * place] = entries[2 * above];
      entries[2 * place + 1] = entries[2 * above + 1];
      place = above;
    }
    entries[2 * place] = cost;
    entries[2 * place + 1] = node;
  }

  pop(): number {
    const { entries } = this;
    const best = entries[1];
    const size = --this.size;
    const cost = entries[2 * size];
    let place = 0;
    for (let below = 1; below < size; below = 2 * place + 1) {
      if (below + 1 < size && entries[2 * below + 2] < entries[2 * below]) below++;
      if (entries[2 * below] >= cost) break;
      entries[2 * place] = entries[2 * below];
      entries[2 * place + 1] = entries[2 * below + 1];
      place = below;
    }
    entries[2 * place] = cost;
    entries[2 * place + 1] = entries[2 * size + 1];
    return best;
  }
}
