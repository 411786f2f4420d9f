import { shareIn, type SurveyRecord } from '#shared/survey/win-share';
import type { GameSurvey } from './game-survey';

/** A game with more than one deal in so many undecided has too wide an interval to be of use. */
const DEALS_TO_AN_UNDECIDED = 5;
const LEAST_POWER = 16;
const MOST_POWER = 22;
const NODES_A_SECOND = 300_000;

/** How many more of a game's deals must be decided for no more than a fifth to be undecided. */
export function excessUndecided(record: SurveyRecord): number {
  const { won, lost, undecided } = shareIn(record);
  return Math.max(0, undecided - Math.floor((won + lost + undecided) / DEALS_TO_AN_UNDECIDED));
}

/** Tries one game's undecided deals again. It adds no deal and drops none. */
export class Retries {
  private readonly survey: GameSurvey;
  private readonly secondsBefore: number;
  private decided = 0;
  /** About how many seconds it would take to be rid of the excess. */
  outlook = Infinity;

  constructor(survey: GameSurvey) {
    this.survey = survey;
    this.secondsBefore = survey.record.seconds;
    this.lookAhead();
  }

  tryOne(): void {
    const { deal, given } = this.nextTry();
    this.survey.solveDeal(deal, given);
    if (!(deal in this.survey.record.open)) this.decided++;
    this.lookAhead();
  }

  private lookAhead(): void {
    const { record } = this.survey;
    const excess = excessUndecided(record);
    const given = excess > 0 ? this.nextTry().given : Infinity;
    const seconds = record.seconds - this.secondsBefore + 2 ** given / NODES_A_SECOND;
    this.outlook = given > MOST_POWER ? Infinity : (excess * seconds) / (this.decided + 1);
  }

  /** The deal that has had the least, and four times as much. */
  private nextTry(): { deal: number; given: number } {
    const [deal, had] = Object.entries(this.survey.record.open).reduce((least, each) =>
      each[1] < least[1] ? each : least,
    );
    return { deal: Number(deal), given: Math.max(LEAST_POWER, had + 2) };
  }
}
