// Frozen: numbered deals, daily challenges and saved redeals all depend on every step here.

export const MAX_DEAL = 2 ** 31 - 1;

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** The murmur3 finaliser: neighbouring inputs give unrelated outputs. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** A counter keyed by the seed, so that no seed's stream is a shifted copy of another's. */
export function seededRandom(seed: number): Random {
  const key = scramble(seed);
  let counter = 0;
  return (bound) => {
    const bits = scramble(scramble(key + Math.imul(++counter, 0x9e3779b9)) ^ seed);
    return Math.floor((bits / 2 ** 32) * bound);
  };
}

/** The generator behind Microsoft FreeCell's numbered deals, and FreeCell Pro's beyond `MAX_DEAL`. */
export function microsoftRandom(seed: number): Random {
  let state = seed % 2 ** 32;
  return (bound) => {
    state = (state * 214013 + 2531011) % 2 ** 32;
    const high = state >>> 16;
    if (seed <= MAX_DEAL) return (high & 0x7fff) % bound;
    return (seed < 2 ** 32 ? high | 0x8000 : high + 1) % bound;
  };
}

/** Draws each item from those left, whose last then fills the hole: Microsoft's order of steps. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  const drawn: T[] = [];
  while (left.length > 0) {
    const index = random(left.length);
    drawn.push(left[index]);
    left[index] = left[left.length - 1];
    left.pop();
  }
  return drawn;
}
