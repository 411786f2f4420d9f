import { monthOf } from '#shared/daily/dates';
import { isOnTime } from '#shared/daily/progress';
import { variantKey } from '#shared/games/house-rules';
import { bridge } from '../bridge/client';
import { countOf, formatNumber } from '../text/format';
import { Comparison, CopyResult } from '../screens/daily/comparison';
import { LeaveDaily } from '../screens/daily/leave-daily';
import { settings } from '../state/settings';
import { view } from '../state/table';
import { useAnswer } from '../state/use-answer';
import { CommandButton } from '../commands/command-button';

/** What the win panel says of a daily challenge, and where it leads. */
export function DailyWin({ date }: { date: string }) {
  const calendar = useAnswer(() => bridge.call('dailyCalendar', { month: monthOf(date) }), [date]);
  const day = calendar?.days.find((each) => each.date === date);
  if (!calendar || !day?.win) return null;
  const streak =
    isOnTime(date, day.win) && date === calendar.today.date && calendar.streaks.current;
  const { moveCount, elapsedMs, assisted } = view.value;
  const win = { on: day.win.on, moveCount, elapsedMs, assisted };
  return (
    <>
      {settings.value.showStatistics && streak && (
        <p class="win-standing">
          <b>{streak === 1 ? 'A new streak begins' : `${formatNumber(streak)} days in a row`}</b>
        </p>
      )}
      {settings.value.showStatistics && !isOnTime(date, day.win) && (
        <p class="win-standing soft">Won after its day, so it adds to no streak</p>
      )}
      <Comparison day={day} win={win} />
      <div class="win-actions">
        <CopyResult day={day} win={win} tone="primary" />
        <CommandButton name="calendar">Calendar</CommandButton>
        <LeaveDaily class="win-leave" />
      </div>
    </>
  );
}

/** Where this win leaves the player's record at this game. */
export function Standing() {
  const { attempt, game, houseRules, moveCount, elapsedMs, assisted } = view.value;
  const scope = { variant: variantKey(game, houseRules) };
  const tally = useAnswer(() => bridge.call('statistics', { scope }), [attempt])?.tally;
  if (assisted) return null;
  if (!tally?.won) return <p class="win-standing" />;
  const bests = [
    settings.value.showClock && tally.bestTimeMs === elapsedMs && 'best time',
    tally.fewestMoves === moveCount && 'fewest moves',
  ].filter(Boolean);
  const best = tally.won === 1 ? 'first win' : bests.join(' and ');
  const facts = [
    `Won ${formatNumber(tally.won)} of ${countOf(tally.played, 'game')}`,
    tally.streak > 1 && `${tally.streak} in a row`,
  ];
  return (
    <p class="win-standing">
      {best && <b>Your {best}</b>}
      {tally.played > 1 && <span class="soft">{facts.filter(Boolean).join(' · ')}</span>}
    </p>
  );
}
