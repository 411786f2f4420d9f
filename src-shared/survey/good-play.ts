import RESULTS from './fair-results.json';
import { winRange, winShareOf } from './win-share';

/** One game's line in fair-results.json, which `npm run survey -- --fair` writes. */
export interface FairRecord {
  /** A hash of the rules that were surveyed. */
  rules: string;
  /** `full` is the hints themselves. `light` thinks far less, and wins less in a deep game. */
  effort: 'full' | 'light';
  /** Every card is on show from the start, and none is shuffled again. */
  isOpen: boolean;
  /** The deals from 1 on that the fair player played, and how many it won. */
  deals: number;
  won: number;
  /** The moves of its first few wins. While it has none, those of a win by the solver. */
  lengths: number[];
  /** The deals played, and won, by sending cards home and otherwise moving at random. */
  careless: [deals: number, won: number];
  seconds: number;
}

/** How often a player wins who plays well, sees no hidden card and never undoes. */
export interface GoodPlay {
  /** The best guess, from 0 to 1. */
  share: number;
  /** A 95% interval, which is wide where few deals have been played. */
  low: number;
  high: number;
  deals: number;
}

export const DECIDERS = ['skill', 'both', 'luck'] as const;
/** What mostly decides whether a deal is won. */
export type Decider = (typeof DECIDERS)[number];

// JSON has no tuples or literal types.
const records = RESULTS as unknown as Record<string, FairRecord | undefined>;
const recordOf = (gameId: string) => (Object.hasOwn(records, gameId) ? records[gameId] : undefined);

const carelessShare = ({ careless: [deals, won] }: FairRecord) => won / deals;

/** Over the whole catalogue, good play gets this far from careless play towards seeing all. */
const USUAL_PART = 0.5;
/** How many deals that guess counts for. */
const GUESS_WEIGHT = 3;
const Z_95 = 1.96;

/** Where every card is on show, good play wins what the solver does, which has had more deals. */
export function goodPlayOf(gameId: string): GoodPlay | undefined {
  const [record, seeing] = [recordOf(gameId), winShareOf(gameId)];
  if (!record || !seeing) return undefined;
  const solved = seeing.won + seeing.lost + seeing.undecided;
  if (record.isOpen && solved > record.deals) {
    return { share: seeing.won / solved, ...wilsonRange(seeing.won, solved), deals: solved };
  }
  const { deals, won } = record;
  const ceiling = winRange(seeing).high;
  const guess = USUAL_PART * (seeing.won / solved) + (1 - USUAL_PART) * carelessShare(record);
  const share = Math.min(ceiling, (won + GUESS_WEIGHT * guess) / (deals + GUESS_WEIGHT));
  const { low, high } = wilsonRange(won, deals);
  return {
    share,
    low: Math.min(low, share),
    high: Math.max(share, Math.min(high, ceiling)),
    deals,
  };
}

/** The median moves of a win, draws and moves home included. */
export function typicalLengthOf(gameId: string): number | undefined {
  const lengths = recordOf(gameId)?.lengths ?? [];
  return lengths.toSorted((one, other) => one - other).at(lengths.length >> 1);
}

/** Good play wins at least this much more than careless play where skill decides. */
const SKILL_GAIN = 0.5;
/** Even seeing every card wins less than this much more where luck does. */
const LUCK_GAIN = 0.2;

export function deciderOf(gameId: string): Decider | undefined {
  const [record, good, seeing] = [recordOf(gameId), goodPlayOf(gameId), winShareOf(gameId)];
  if (!record || !good || !seeing) return undefined;
  const careless = carelessShare(record);
  if (good.share - careless >= SKILL_GAIN) return 'skill';
  const { won, lost, undecided } = seeing;
  const winnable = (won + undecided / 2) / (won + lost + undecided);
  return winnable - careless < LUCK_GAIN ? 'luck' : 'both';
}

/** The 95% interval of a share. */
export function wilsonRange(won: number, deals: number): { low: number; high: number } {
  const share = won / deals;
  const shift = Z_95 ** 2 / deals;
  const spread = Math.sqrt(shift * share * (1 - share) + shift ** 2 / 4);
  const end = (sign: number) => (share + shift / 2 + sign * spread) / (1 + shift);
  return { low: Math.max(0, end(-1)), high: Math.min(1, end(1)) };
}
