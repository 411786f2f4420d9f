import { winsForBadges } from '../daily/badges';
import { addDays, monthOf } from '../daily/dates';
import { TIERS } from '../daily/goals';
import { FIRST_DAILY, isOnTime } from '../daily/progress';
import type { DailyWin, Progress } from '../daily/progress-schema';
import { maySetBests } from '../records/standing';
import { furthest, inOrder, track, type Track } from './track';

export interface ChallengeWin {
  /** The challenge's, which may be before the win's. */
  date: string;
  /** Only a day's main challenge keeps a streak. */
  isMain: boolean;
  win: DailyWin;
}

type DailyAward = (wins: readonly ChallengeWin[]) => Track;

/** The player's own wins, by the challenges' dates. */
export const challengeWins = (progress: Progress): ChallengeWin[] =>
  Object.keys(progress)
    .sort()
    .flatMap((date) => {
      const day = progress[date];
      return [day.win, ...TIERS.map((tier) => day[tier]?.win)].flatMap((win, index) =>
        win && maySetBests({ assisted: win.assisted, hints: win.hints ?? null })
          ? { date, isMain: index === 0, win }
          : [],
      );
    });

const count =
  (goal: number): DailyAward =>
  (wins) =>
    track(goal, inOrder(wins.map(({ win }) => win)));

const streak =
  (goal: number): DailyAward =>
  (wins) => {
    const longest: DailyWin[] = [];
    let [length, next] = [0, ''];
    for (const { date, isMain, win } of wins) {
      if (!isMain || !isOnTime(date, win)) continue;
      length = date === next ? length + 1 : 1;
      if (length > longest.length) longest.push(win);
      if (length === goal) break;
      next = addDays(date, 1);
    }
    return track(goal, longest);
  };

/** So many wins among the challenges of any one period. */
const within =
  (periodOf: (date: string) => string, goalOf: (period: string) => number): DailyAward =>
  (wins) => {
    const periods = new Map<string, DailyWin[]>();
    for (const { date, win } of wins) {
      periods.set(periodOf(date), [...(periods.get(periodOf(date)) ?? []), win]);
    }
    const tracks = [...periods].map(([period, won]) => track(goalOf(period), inOrder(won)));
    return furthest(tracks, track(goalOf(periodOf(FIRST_DAILY)), []));
  };

/** The awards that come from the daily calendar. */
export const DAILY_AWARDS = {
  daybreak: count(1),
  'seven-days': streak(7),
  moonlighter: streak(30),
  'triple-crown': within(
    (date) => date,
    () => TIERS.length + 1,
  ),
  regular: count(100),
  'golden-month': within(monthOf, (month) => winsForBadges(month).gold),
} satisfies Record<string, DailyAward>;
