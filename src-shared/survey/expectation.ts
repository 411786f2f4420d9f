import { deciderOf, goodPlayOf, typicalLengthOf, type Decider, type GoodPlay } from './good-play';

/** What a player can expect of a game. */
export interface Expectation {
  goodPlay: GoodPlay;
  /** Of a win. Absent where none has been found. */
  moves: number | undefined;
  decider: Decider;
}

const known = new Map<string, Expectation | undefined>();

/** Kept, since a filter asks it of every game on every shelf. */
export function expectationOf(gameId: string): Expectation | undefined {
  if (!known.has(gameId)) {
    const [goodPlay, decider] = [goodPlayOf(gameId), deciderOf(gameId)];
    known.set(gameId, goodPlay && decider && { goodPlay, moves: typicalLengthOf(gameId), decider });
  }
  return known.get(gameId);
}

export const ODDS = ['usually', 'even', 'seldom'] as const;
export type Odds = (typeof ODDS)[number];

export const oddsOf = ({ goodPlay: { share } }: Expectation): Odds =>
  share >= 0.65 ? 'usually' : share >= 0.35 ? 'even' : 'seldom';

/** In moves. Each length holds about a third of the catalogue. */
export const [SHORT_UNDER, LONG_FROM] = [100, 200];
export const LENGTHS = ['short', 'medium', 'long'] as const;
export type Length = (typeof LENGTHS)[number];

/** As it is told: a median of a few wins is no better than this. */
export const roundedMoves = (moves: number): number => Math.max(10, Math.round(moves / 10) * 10);

export function lengthOf({ moves }: Expectation): Length | undefined {
  if (moves === undefined) return undefined;
  const told = roundedMoves(moves);
  return told < SHORT_UNDER ? 'short' : told < LONG_FROM ? 'medium' : 'long';
}
