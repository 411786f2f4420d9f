/** Who chose a move. A replay keeps one of these letters for each of its moves. */
export const ORIGINS = {
  player: 'p',
  /** Auto-move or Finish. */
  automatic: 'a',
  /** The player made the move that a hint had given for that position. */
  hinted: 'h',
  /** A step of the solver's solution. */
  solver: 's',
  /** Made in a version that did not note it. */
  unknown: '?',
} as const;
export type Origin = keyof typeof ORIGINS;

export const ORIGINS_PATTERN = /^[pahs?]*$/;

const BY_LETTER = new Map<string, Origin>(
  (Object.keys(ORIGINS) as Origin[]).map((origin) => [ORIGINS[origin], origin]),
);

/** Of the move at `index`, counting from 0. */
export const originAt = (origins: string | null, index: number): Origin =>
  BY_LETTER.get(origins?.[index] ?? '') ?? 'unknown';
