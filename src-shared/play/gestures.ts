import type { Rules } from '../rules/vocabulary';

/** What clicks mean in a game, beyond what its legal moves tell. */
export interface Gestures {
  /** Cards leave two at a time, chosen by two clicks. */
  pairs: boolean;
  /** Each of a run of quick clicks `draws`, but a double click `deals` only one row. */
  stock: 'draws' | 'deals';
}

export function gesturesOf({ discard, stock }: Rules): Gestures {
  const dealsRows = stock?.to === 'tableau' || stock?.to === 'reserve' || stock?.to === 'grid';
  return {
    pairs: discard !== undefined && discard.by !== 'outranked',
    stock: dealsRows ? 'deals' : 'draws',
  };
}
