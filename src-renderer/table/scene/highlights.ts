import type { Spot } from '#shared/layout/spread';
import type { Ring } from '../../deck/deck';

/** What the table points out, beyond the cards themselves. */
export interface Highlights {
  /** By card id, or by the name of an empty place. */
  rings: Map<number | string, Ring>;
  /** Covered cards that are shown above the rest, by id. */
  peeked?: ReadonlyMap<number, Spot>;
}
