import type { Move } from '../../rules/move';

/** What a method makes of a line, before the game's curve turns that into a chance. */
export interface Score {
  line: Move[];
  logit: number;
  /** Each guess's part in the logit's error. Empty where nothing was guessed. */
  errors: number[];
}

export const logitOf = (share: number): number => Math.log(share / (1 - share));

export const shareOf = (logit: number): number => 1 / (1 + Math.exp(-logit));
