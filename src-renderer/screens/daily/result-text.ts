import type { DailyDay } from '#shared/bridge/daily';
import type { Settings } from '#shared/bridge/settings';
import { isOnTime } from '#shared/daily/progress';
import type { DailyWin } from '#shared/daily/progress-schema';
import { findGame } from '#shared/games/catalogue';
import { countOf, formatDate, formatTime } from '../../text/format';

type Shown = Pick<Settings, 'showClock' | 'showStatistics'>;

/** What a player sends to a friend. It names no card and no move. */
export function resultText(day: DailyDay, win: DailyWin, streak: number, shown: Shown): string {
  const facts = [
    `${countOf(win.moveCount, 'move')} (solver: ${day.solverMoves})`,
    shown.showClock && formatTime(win.elapsedMs),
    win.assisted && 'assisted',
  ];
  const showsStreak = shown.showStatistics && streak > 1 && isOnTime(day.date, win);
  return [
    `Baize daily challenge, ${formatDate(day.date)}`,
    `♠ ${findGame(day.game)?.name} won in ${facts.filter(Boolean).join(' · ')}`,
    ...(showsStreak ? [`${streak} days in a row`] : []),
  ].join('\n');
}

export function verdict(moveCount: number, solverMoves: number): string {
  const gap = Math.abs(moveCount - solverMoves);
  if (gap === 0) return 'You matched the solver.';
  return moveCount < solverMoves
    ? `You beat the solver by ${countOf(gap, 'move')}.`
    : `The solver took ${gap} fewer, seeing every card.`;
}
