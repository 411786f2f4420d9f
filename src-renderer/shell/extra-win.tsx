import { monthOf } from '#shared/daily/dates';
import { bridge } from '../bridge/client';
import { CommandButton } from '../commands/command-button';
import { BadgeLine } from '../screens/daily/badge-line';
import { settings } from '../state/settings';
import { useAnswer } from '../state/use-answer';
import { t } from '../text/words';
import { nextChallenge } from './next-challenge';

/** What the win panel says of a quick or hard challenge, and where it leads. */
export function ExtraWin({ date }: { date: string }) {
  const calendar = useAnswer(() => bridge.call('dailyCalendar', { month: monthOf(date) }), [date]);
  const day = calendar?.days.find((each) => each.date === date);
  if (!calendar || !day) return null;
  const next = nextChallenge(day);
  return (
    <>
      {settings.value.showStatistics && <BadgeLine calendar={calendar} class="win-standing" />}
      <div class="win-actions">
        {next}
        <CommandButton name="calendar" tone={next ? 'plain' : 'primary'}>
          {t('win-calendar')}
        </CommandButton>
      </div>
    </>
  );
}
