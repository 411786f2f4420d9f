import RESULTS from './results.json';

/** How many of a game's first deals the solver, seeing every card, won, proved lost, or neither. */
export interface WinShare {
  won: number;
  lost: number;
  undecided: number;
}

/** One game's line in results.json, which `npm run survey` writes. */
export interface SurveyRecord {
  /** A hash of the rules that were surveyed. */
  rules: string;
  won: number;
  lost: number;
  /** Each undecided deal's number, and the power of two of the nodes that it was given. */
  open: Record<string, number>;
  /** The numbers of the first deals that were won. */
  wins: number[];
  seconds: number;
}

const records: Record<string, SurveyRecord | undefined> = RESULTS;
const recordOf = (gameId: string) => (Object.hasOwn(records, gameId) ? records[gameId] : undefined);

export const dealsIn = ({ won, lost, undecided }: WinShare): number => won + lost + undecided;

export const shareIn = ({ won, lost, open }: SurveyRecord): WinShare => ({
  won,
  lost,
  undecided: Object.keys(open).length,
});

export function winShareOf(gameId: string): WinShare | undefined {
  const record = recordOf(gameId);
  return record && shareIn(record);
}

/** A few numbered deals that are proven winnable under the game's standard rules. */
export const knownWinnableDeals = (gameId: string): readonly number[] =>
  recordOf(gameId)?.wins ?? [];

/** The 99% interval of the winnable share, 0 to 1, with undecided deals counted both ways. */
export function winRange({ won, lost, undecided }: WinShare): { low: number; high: number } {
  const deals = won + lost + undecided;
  return { low: leastShare(won, deals), high: 1 - leastShare(lost, deals) };
}

const Z_99 = 2.5758;

/** Wilson's lower bound, with the continuity correction that keeps it honest near 0 and 1. */
function leastShare(count: number, deals: number): number {
  if (count === 0) return 0;
  const share = (count - 0.5) / deals;
  const shift = Z_99 ** 2 / deals;
  const spread = Math.sqrt(shift * share * (1 - share) + shift ** 2 / 4);
  return (share + shift / 2 - spread) / (1 + shift);
}
