import { createHash } from 'node:crypto';
import type { Game } from '#shared/games/game';
import type { Move } from '#shared/rules/move';
import { Budget } from '#shared/solver/budget';
import { shorten } from '#shared/solver/shorten';
import { winsFrom } from '#shared/solver/solution';
import { solve } from '#shared/solver/solve';
import { shareIn, winRange, type SurveyRecord } from '#shared/survey/win-share';
import { PUBLISHED } from './published';
import { cpuSeconds, dealOf } from '../solver/solving';
import { packLine, unpackLine, type WonDeal } from './won-deals';

const WINS_KEPT = 20;
const FEWEST_DEALS = 20;
const LEAST_POWER = 14;
const MOST_POWER = 23;
/** No one deal gets more nodes than this for each second that its game has had. */
const NODES_A_SECOND = 35_000;
/** A game whose interval is this narrow is done. */
const NARROW_ENOUGH = { wellKnown: 0.02, other: 0.1 };

/** How a game is scored has no bearing on which deals can be won. */
export const rulesHash = ({ rules }: Game): string =>
  createHash('sha256')
    .update(JSON.stringify({ ...rules, scoring: undefined, stakes: undefined }))
    .digest('hex')
    .slice(0, 6);

/** One game's deals, taken in order from 1, so that no choice of ours can bias the share. */
export class GameSurvey {
  readonly game: Game;
  readonly record: SurveyRecord;
  wonDeal: WonDeal | undefined;
  private readonly isPublished: boolean;

  /** Drops whatever was found under other rules. */
  constructor(game: Game, record?: SurveyRecord, wonDeal?: WonDeal) {
    const rules = rulesHash(game);
    this.game = game;
    this.record =
      record?.rules === rules ? record : { rules, won: 0, lost: 0, open: {}, wins: [], seconds: 0 };
    this.isPublished = PUBLISHED.some((row) => row.game === game.id);
    if (!wonDeal) return;
    const position = dealOf(game, wonDeal[0]);
    if (winsFrom(position, unpackLine(position, wonDeal[1]))) this.wonDeal = wonDeal;
  }

  /** The game for which this is least goes next. */
  get served(): number {
    const { low, high } = winRange(shareIn(this.record));
    const isWellKnown = this.game.tier === 1 || this.isPublished;
    const isDone = high - low < NARROW_ENOUGH[isWellKnown ? 'wellKnown' : 'other'];
    if (isDone) return Infinity;
    const { won, lost, undecided } = shareIn(this.record);
    const isBehind = won + lost + undecided < FEWEST_DEALS;
    const share = this.game.tier === 1 ? 20 : this.isPublished ? 6 : 1;
    return this.record.seconds / (isBehind ? Math.max(share, 8) : share);
  }

  /** Solves a new deal, or an undecided one again, whichever narrows the interval more. */
  solveOne(): void {
    const { deal, given } = this.nextTry();
    this.solveDeal(deal, given);
  }

  /** The next deal or an undecided one, with two to the power of `given` nodes. */
  solveDeal(deal: number, given: number): void {
    const { record, game } = this;
    const started = cpuSeconds();
    const position = dealOf(game, deal);
    const { verdict, moves } = solve(position, { maxNodes: 2 ** given, shorten: false });
    delete record.open[deal];
    if (verdict === 'unknown') record.open[deal] = given;
    else record[verdict === 'winnable' ? 'won' : 'lost']++;
    if (verdict === 'winnable') {
      if (record.wins.length < WINS_KEPT) record.wins.push(deal);
      this.keepWin(deal, moves);
    }
    record.seconds += cpuSeconds() - started;
  }

  keepWin(deal: number, moves: Move[]): void {
    if (this.wonDeal) return;
    const position = dealOf(this.game, deal);
    const line = shorten(position, moves, new Budget({ maxNodes: 100_000 }));
    this.wonDeal = [deal, packLine(position, line)];
  }

  /** A deal, and the power of two of its nodes. */
  private nextTry(): { deal: number; given: number } {
    const { won, lost, open, seconds } = this.record;
    const undecided = Object.keys(open).map(Number);
    const deal = won + lost + undecided.length + 1;
    // Wins may be rare or may be deep, so every second deal gets twice as much, and so on.
    if (won === 0) return { deal, given: LEAST_POWER + Math.min(5, Math.log2(deal & -deal)) };
    const earned = Math.min(MOST_POWER, Math.round(Math.log2(seconds * NODES_A_SECOND)));
    const again = undecided.find((each) => open[each] <= earned - 2);
    if (again && deal > FEWEST_DEALS && undecided.length > Math.sqrt(deal) / 2) {
      return { deal: again, given: Math.max(LEAST_POWER, earned) };
    }
    // Most deals are easy, so a new one gets only a part. The hard ones come round again.
    return { deal, given: Math.max(LEAST_POWER, earned - 2) };
  }
}
