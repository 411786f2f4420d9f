import { datesIn } from './dates';
import { TIERS } from './goals';
import type { DailyWin, DayProgress, Progress } from './progress-schema';

export const BADGES = ['bronze', 'silver', 'gold', 'perfect'] as const;
export type Badge = (typeof BADGES)[number];

const BRONZE_WINS = 10;

/** How many of the month's challenges each takes: after bronze, one, two and three for each day. */
export function winsForBadges(month: string): Record<Badge, number> {
  const days = datesIn(month).length;
  return { bronze: BRONZE_WINS, silver: days, gold: 2 * days, perfect: 3 * days };
}

const winsOf = (day: DayProgress | undefined): DailyWin[] =>
  [day, ...TIERS.map((tier) => day?.[tier])].flatMap((challenge) => challenge?.win ?? []);

/** A challenge counts for its own month, whenever it is won. */
export const winsIn = (progress: Progress, month: string): DailyWin[] =>
  datesIn(month).flatMap((date) => winsOf(progress[date]));

/** The badges that a month has earned, each with the date of the win that earned it. */
export function badgeDates(progress: Progress, month: string): Partial<Record<Badge, string>> {
  const dates = winsIn(progress, month).map(({ on }) => on);
  dates.sort();
  const needed = winsForBadges(month);
  const earned = BADGES.filter((badge) => dates.length >= needed[badge]);
  return Object.fromEntries(earned.map((badge) => [badge, dates[needed[badge] - 1]]));
}

/** The best that the month has earned. */
export function badgeOf(progress: Progress, month: string): Badge | null {
  const dates = badgeDates(progress, month);
  return BADGES.findLast((badge) => badge in dates) ?? null;
}
