import type { Face } from '../../cards/card';

/** The face of a card that the player has not seen. It fits on nothing, and nothing fits on it. */
export const BLANK: Face = 62;
