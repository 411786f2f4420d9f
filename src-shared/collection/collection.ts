import type { Progress } from '../daily/progress-schema';
import type { Career, LesserWin } from './career';
import { challengeWins, DAILY_AWARDS } from './daily-awards';
import { GAME_AWARDS } from './game-awards';
import { dateOf, lastStep, type Track } from './track';

type GameGroup = keyof typeof GAME_AWARDS;
export type AwardGroup = GameGroup | 'daily';
export type AwardId =
  | { [Group in GameGroup]: keyof (typeof GAME_AWARDS)[Group] }[GameGroup]
  | keyof typeof DAILY_AWARDS;

export interface Award {
  id: AwardId;
  group: AwardGroup;
  /** At most `goal`. */
  done: number;
  goal: number;
  /** The player's own date. */
  earnedOn: string | null;
  /** Whether the win on the table earned it. */
  isNew: boolean;
}

export interface GameStanding {
  played: number;
  /** The player's own wins, under the game's own rules. */
  won: number;
  /** Null unless it has been won only in a way that doesn't count. */
  lesserWin: LesserWin | null;
}

export interface Collection {
  /** By id, the games that have a record. */
  games: Record<string, GameStanding | undefined>;
  awards: Award[];
}

/** What tells the attempt on the table from others, in the records and in the calendar. */
export interface OnTable {
  id: string;
  daily: string | null;
  elapsedMs: number;
}

function award(id: string, group: string, track: Track, isNew: boolean): Award {
  const last = lastStep(track);
  return {
    id: id as AwardId,
    group: group as AwardGroup,
    done: Math.min(track.steps.length, track.goal),
    goal: track.goal,
    earnedOn: last ? dateOf(last) : null,
    isNew: last !== undefined && isNew,
  };
}

const gameAwards = (career: Career, onTable: OnTable): Award[] =>
  Object.entries(GAME_AWARDS).flatMap(([group, awards]) =>
    Object.entries(awards).map(([id, trackOf]) => {
      const track = trackOf(career);
      const last = lastStep(track);
      return award(id, group, track, last !== undefined && 'id' in last && last.id === onTable.id);
    }),
  );

/** The calendar has no order within a day, so an award is new if it can't do without this win. */
function dailyAwards(progress: Progress, { daily, elapsedMs }: OnTable): Award[] {
  const wins = challengeWins(progress);
  const others = wins.filter(({ date, win }) => date !== daily || win.elapsedMs !== elapsedMs);
  return Object.entries(DAILY_AWARDS).map(([id, trackOf]) =>
    award(id, 'daily', trackOf(wins), others.length < wins.length && !lastStep(trackOf(others))),
  );
}

export function collectionOf(career: Career, progress: Progress, onTable: OnTable): Collection {
  const games = [...career.games].map(([id, { played, wins, lesserWin = null }]) => [
    id,
    { played, won: wins.length, lesserWin: wins.length === 0 ? lesserWin : null },
  ]) satisfies [string, GameStanding][];
  return {
    games: Object.fromEntries(games),
    awards: [...gameAwards(career, onTable), ...dailyAwards(progress, onTable)],
  };
}
