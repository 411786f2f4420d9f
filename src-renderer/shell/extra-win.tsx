import { monthOf } from '#shared/daily/dates';
import { bridge } from '../bridge/client';
import { CommandButton } from '../commands/command-button';
import { Button } from '../components/button';
import { LeaveDaily } from '../screens/daily/leave-daily';
import { challengesOf } from '../screens/daily/mark';
import { BadgeLine } from '../screens/daily/badge-line';
import { playDaily } from '../state/daily';
import { settings } from '../state/settings';
import { useAnswer } from '../state/use-answer';
import { t } from '../text/words';

/** What the win panel says of a quick or hard challenge, and where it leads. */
export function ExtraWin({ date }: { date: string }) {
  const calendar = useAnswer(() => bridge.call('dailyCalendar', { month: monthOf(date) }), [date]);
  const day = calendar?.days.find((each) => each.date === date);
  if (!calendar || !day) return null;
  const next = challengesOf(day).find(({ win }) => !win);
  return (
    <>
      {settings.value.showStatistics && <BadgeLine calendar={calendar} class="win-standing" />}
      <div class="win-actions">
        {next && (
          <Button tone="primary" onClick={() => playDaily(date, { tier: next.tier })}>
            {t('challenge-play', { tier: next.tier ?? 'main' })}
          </Button>
        )}
        <CommandButton name="calendar" tone={next ? 'plain' : 'primary'}>
          {t('win-calendar')}
        </CommandButton>
        <LeaveDaily class={next && 'win-leave'} />
      </div>
    </>
  );
}
