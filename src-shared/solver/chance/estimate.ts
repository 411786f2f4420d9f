import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';

/** How likely a player who follows the hints from here on is to win. */
export interface Estimate {
  /** From 0 to 1. */
  chance: number;
  /** Its standard error. */
  noise: number;
  /** It is proven, and so 0 or 1. */
  isExact: boolean;
}

export interface RatedMove extends Estimate {
  move: Move;
  /** The plan that starts with the move, as far as the next new card or a win. */
  line: Move[];
  /** The standard error of the best move's lead over it. */
  gapNoise: number;
}

export interface Rating {
  /** The best first. Empty where no move is of use and none was named. */
  moves: RatedMove[];
  /** The position as the player knew it. */
  belief: Position;
}

export interface RatingOptions {
  /** Legal moves that must be rated. They share the effort. */
  include?: readonly Move[];
  /** How many of the best moves to rate besides. 1 if absent. */
  count?: number;
  /** 1, if absent, takes up to about 100 ms. */
  effort?: number;
  /** Another number gives other guesses at the unseen cards. */
  salt?: number;
  /** False leaves the solver out, for a position with every card known that it has failed on. */
  searches?: boolean;
  /** A rating that this cuts short is a rough one. */
  shouldStop?: () => boolean;
}

export const WON: Estimate = { chance: 1, noise: 0, isExact: true };
export const LOST: Estimate = { chance: 0, noise: 0, isExact: true };
