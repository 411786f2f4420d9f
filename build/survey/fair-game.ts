import { seededRandom } from '#shared/cards/shuffle';
import type { Game } from '#shared/games/game';
import { numberedDeal } from '#shared/rules/deal';
import type { Position } from '#shared/rules/position';
import { shuffleIsToCome } from '#shared/rules/traits';
import { darknessOf } from '#shared/solver/chance/curve';
import { Estimator } from '#shared/solver/chance/estimator';
import { scoreLines } from '#shared/solver/chance/scoring';
import { autoplay } from '#shared/solver/hints/autoplay';
import { countUnseen } from '#shared/solver/hints/belief';
import { HINT_LIMITS, type NodeLimits } from '#shared/solver/hints/limits';
import type { PlayedGame } from '#shared/solver/hints/quick-player';
import type { FairRecord } from '#shared/survey/good-play';
import { cpuSeconds, dealOf } from '../solver/solving';
import { winsCarelessly } from './careless';
import type { Sample } from './fit-curves';
import { rulesHash } from './game-survey';
import type { WonDeal } from './won-deals';

type Effort = FairRecord['effort'];

const LIMITS: Record<Effort, NodeLimits> = {
  full: HINT_LIMITS,
  light: {
    lookahead: 300,
    judged: 6,
    playouts: 1200,
    klondike: 1500,
    solving: 20_000,
    deadEnd: 0,
  },
};
/** The effort at which positions are scored for the curves. */
const SCORING: Record<Effort, number> = { full: 0.25, light: 0.05 };
const SAMPLES_A_DEAL: Record<Effort, number> = { full: 5, light: 2 };
const LENGTHS_KEPT = 15;
const CARELESS_DEALS_A_DEAL = 5;
/** An open game's share is the solver's, so its deals show little but their length. */
const OPEN_SHARE = 0.3;

const isOpen = (position: Position) => countUnseen(position) === 0 && !shuffleIsToCome(position);

/** One game's deals, played in order from 1 by the fair player and by a careless one. */
export class FairSurvey {
  readonly game: Game;
  readonly record: FairRecord;
  readonly samples: Sample[];

  /** Starts afresh where the rules have changed, or the stored effort was less. */
  constructor(game: Game, effort: Effort, stored: StoredSurvey, wonDeal?: WonDeal) {
    const rules = rulesHash(game);
    const { record, samples = [] } = stored;
    const holds = record?.rules === rules && (record.effort === effort || effort === 'light');
    this.game = game;
    this.samples = holds ? samples : [];
    this.record = holds
      ? record
      : {
          rules,
          effort,
          isOpen: isOpen(dealOf(game, 1)),
          deals: 0,
          won: 0,
          lengths: wonDeal ? [wonDeal[1].replaceAll('+', '').length] : [],
          careless: [0, 0],
          seconds: 0,
        };
  }

  /** The game for which this is least goes next, so one that is quick to play gets more deals. */
  get served(): number {
    const { deals, seconds } = this.record;
    return Math.sqrt(seconds * deals) / (this.record.isOpen ? OPEN_SHARE : 1);
  }

  playOne(): void {
    const { game, record } = this;
    const started = cpuSeconds();
    const number = ++record.deals;
    const start = dealOf(game, number);
    const { ruleset } = start;
    const played = autoplay(ruleset, numberedDeal(ruleset, number), [], LIMITS[record.effort]);
    if (played.won && ++record.won === 1) record.lengths = [];
    if (played.won && record.lengths.length < LENGTHS_KEPT)
      record.lengths.push(played.moves.length);
    if (!record.isOpen) this.sample(start, played);
    for (let left = CARELESS_DEALS_A_DEAL * (record.isOpen ? 3 : 1); left > 0; left--) {
      const deal = ++record.careless[0];
      if (winsCarelessly(dealOf(game, deal), seededRandom(deal))) record.careless[1]++;
    }
    record.seconds = Number((record.seconds + cpuSeconds() - started).toFixed(3));
  }

  /**
   * Scores every so many moves. A lost game is shorter, so a set number from each would make a
   * late position look likelier to be lost than it is.
   */
  private sample(start: Position, { won, moves }: PlayedGame): void {
    const { effort, deals } = this.record;
    const estimator = new Estimator(start);
    const stride = Math.ceil((2 * start.ruleset.pack.length) / SAMPLES_A_DEAL[effort]);
    const last = Math.min(moves.length, 3 * stride * SAMPLES_A_DEAL[effort]);
    for (let at = seededRandom(deals)(stride); at < last; at += stride) {
      const request = estimator.requestAfter(moves.slice(0, at), SCORING[effort]);
      if (isOpen(request.belief)) return;
      const scores = scoreLines(request, { include: [], count: 1, salt: 0, shouldStop: undefined });
      if (scores.length === 0) continue;
      const logit = Math.max(...scores.map((score) => score.logit));
      const darkness = darknessOf(request.belief);
      this.samples.push([deals, won ? 1 : 0, +logit.toFixed(1), +darkness.toFixed(2)]);
    }
  }
}

export interface StoredSurvey {
  record?: FairRecord;
  samples?: Sample[];
}
