import type { Objection } from './objection';

/** What clicks mean in a game, beyond what its legal moves tell. */
export interface Gestures {
  /** Cards leave two at a time, chosen by two clicks. */
  pairs: boolean;
  /**
   * Cards are picked one by one until they make a set: in `any` order, by the two `ends` of a
   * stretch, or `aimed`, which the tableau card that is picked last completes.
   */
  sets?: 'any' | 'ends' | 'aimed';
  /** Where a card goes is the whole game, so a click on it chooses nothing. */
  choosesPlace?: boolean;
  /** Each of a run of quick clicks `draws`, but a double click `deals` only one row. */
  stock: 'draws' | 'deals';
  /** What a click on a tableau card picks up: a `group` by the building rule, the `card` or its `pile`. */
  lifts: 'group' | 'card' | 'pile';
  /** A click that finds no move is taken to have meant the first foundation. */
  aimsHome: boolean;
  /** What a click that finds no move is told, where the reason is always the same. */
  idle?: Objection;
}
