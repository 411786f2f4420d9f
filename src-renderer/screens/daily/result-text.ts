import type { DailyDay } from '#shared/bridge/daily';
import type { Settings } from '#shared/bridge/settings';
import { isOnTime } from '#shared/daily/progress';
import type { DailyWin } from '#shared/daily/progress-schema';
import { gameName } from '#shared/games/words';
import { message, type Message } from '#shared/messages/message';
import { games } from '../../state/games';
import { formatDate, formatFacts, formatTime } from '../../text/format';
import { t } from '../../text/words';

type Shown = Pick<Settings, 'showClock' | 'showStatistics'>;

/** What a player sends to a friend. It names no card and no move. */
export function resultText(day: DailyDay, win: DailyWin, streak: number, shown: Shown): string {
  const game = gameName(games.value.find(day.game)!);
  const facts = [
    t('daily-result-moves', { game, moves: win.moveCount, solverMoves: day.solverMoves }),
    shown.showClock && formatTime(win.elapsedMs),
    win.assisted && t('daily-result-assisted'),
    win.hints ? t('score-hints', { count: win.hints }) : null,
  ];
  const showsStreak = shown.showStatistics && streak > 1 && isOnTime(day.date, win);
  return [
    t('daily-result-title', { date: formatDate(day.date) }),
    formatFacts(...facts),
    ...(showsStreak ? [t('daily-result-streak', { days: streak })] : []),
  ].join('\n');
}

export function verdict(moveCount: number, solverMoves: number): Message {
  const gap = Math.abs(moveCount - solverMoves);
  if (gap === 0) return message('comparison-matched');
  return message(moveCount < solverMoves ? 'comparison-better' : 'comparison-worse', { gap });
}
