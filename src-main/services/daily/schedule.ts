import { dayNumber } from '#shared/daily/dates';
import { FIRST_DAILY } from '#shared/daily/progress';
import weeks from './schedule.json' with { type: 'json' };

export interface Challenge {
  game: string;
  deal: number;
  /** The length of the winning line that the solver found. */
  solverMoves: number;
}

/** Each challenge is played under the rules that it was proven by, even once they are corrected. */
export const SCHEDULED_REVISION = 1;

export const SCHEDULED_DAYS = weeks.length * 7;

/**
 * Before its first date and after its last, the schedule goes round again: it is a whole
 * number of weeks long, so each challenge keeps its day of the week.
 */
export function scheduledDay(date: string): number {
  const days = dayNumber(date) - dayNumber(FIRST_DAILY);
  return days - Math.floor(days / SCHEDULED_DAYS) * SCHEDULED_DAYS;
}

/** The day's main challenge. Frozen. */
export function challengeOn(date: string): Challenge {
  const day = scheduledDay(date);
  const [game, deal, moves] = weeks[Math.floor(day / 7)].split(', ')[day % 7].split(' ');
  return { game, deal: Number(deal), solverMoves: Number(moves) };
}
