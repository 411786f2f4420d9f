import type { Move } from '../../rules/move';

/** What a method makes of a line, before the game's curve turns that into a chance. */
export interface Score {
  line: Move[];
  logit: number;
  /** Each guess's part in the logit's error. Empty where nothing was guessed. */
  errors: number[];
  /** What the method may get wrong in the logit, however many guesses it makes. */
  doubt: number;
}

/** The mean of some samples, and each one's part in its error. */
export function meanOf(samples: number[]): { mean: number; errors: number[] } {
  const mean = samples.reduce((sum, each) => sum + each, 0) / samples.length;
  return { mean, errors: samples.map((each) => (each - mean) / samples.length) };
}

export const logitOf = (share: number): number => Math.log(share / (1 - share));

export const shareOf = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** The first item for each move. */
export function firstOfEach<Item>(items: Item[], moveOf: (item: Item) => Move): Item[] {
  const seen = new Set<Move>();
  return items.filter((item) => seen.size < seen.add(moveOf(item)).size);
}
