import './calendar.css';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import type { DailyCalendar } from '#shared/bridge/daily';
import { monthOf } from '#shared/daily/dates';
import type { Tier } from '#shared/daily/goals';
import { FIRST_DAILY } from '#shared/daily/progress';
import { bridge } from '../../bridge/client';
import { Button, IconButton } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Figures } from '../../components/figures';
import { daily, playDaily } from '../../state/daily';
import { settings } from '../../state/settings';
import { view } from '../../state/table';
import { useAnswer } from '../../state/use-answer';
import { formatDate, formatNumber } from '../../text/format';
import { t } from '../../text/words';
import { DayCard } from './day-card';
import { LeaveDaily } from './leave-daily';
import { MonthBadges } from './month-badges';
import { inMonth, Legend, MonthGrid } from './month-grid';

export function CalendarScreen() {
  /** Null follows today, across midnight too. */
  const [chosen, setChosen] = useState(view.value.daily);
  const month = chosen === null ? undefined : monthOf(chosen);
  const calendar = useAnswer(() => bridge.call('dailyCalendar', { month }), [month, daily.value]);
  const header = view.value.daily !== null && <LeaveDaily />;
  return (
    <Dialog title={t('calendar-title')} size="large" class="calendar" header={header} bare>
      {calendar && <Calendar calendar={calendar} chosen={chosen} onChoose={setChosen} />}
    </Dialog>
  );
}

interface CalendarProps {
  calendar: DailyCalendar;
  chosen: string | null;
  onChoose: (date: string | null) => void;
}

function Calendar({ calendar, chosen, onChoose }: CalendarProps) {
  const { today, days, month, streaks, daysWon } = calendar;
  // Steps count from the day asked for, so that quick ones are not lost.
  const wanted = chosen ?? today.date;
  // While another month is on its way, the day shown stays as it was.
  const shown = useRef(today);
  shown.current = days.find(({ date }) => date === wanted) ?? shown.current;
  const day = shown.current;
  const [tier, setTier] = useState<Tier | undefined>(view.value.extra?.tier);
  function select(date: string) {
    if (days.some((each) => each.date === date)) onChoose(date);
    else if (date >= today.date || today.date < FIRST_DAILY) onChoose(null);
    else onChoose(date < FIRST_DAILY ? FIRST_DAILY : date);
  }
  const figures = [
    { label: t('calendar-current-streak'), value: formatNumber(streaks.current) },
    { label: t('calendar-longest-streak'), value: formatNumber(streaks.longest) },
    { label: t('calendar-days-won'), value: formatNumber(daysWon) },
  ];
  return (
    <>
      <div class="calendar-main">
        {settings.value.showStatistics && <Figures figures={figures} />}
        <div class="month-head">
          <h3 id="month-name" aria-live="polite">
            {formatDate(`${month}-01`, { month: 'long', year: 'numeric' })}
          </h3>
          <Button tone="quiet" onClick={() => onChoose(null)}>
            {t('calendar-today')}
          </Button>
          <IconButton
            icon={ChevronLeft}
            label={t('calendar-month-before')}
            aria-disabled={monthOf(wanted) <= monthOf(FIRST_DAILY)}
            onClick={() => select(inMonth(wanted, -1))}
          />
          <IconButton
            icon={ChevronRight}
            label={t('calendar-month-after')}
            aria-disabled={monthOf(wanted) >= monthOf(today.date)}
            onClick={() => select(inMonth(wanted, 1))}
          />
        </div>
        <MonthGrid
          calendar={calendar}
          selected={wanted}
          onSelect={select}
          onPlay={(date) => playDaily(date, { tier })}
        />
        <Legend />
        {settings.value.showStatistics && <MonthBadges calendar={calendar} />}
      </div>
      <DayCard day={day} isToday={day.date === today.date} tier={tier} onChoose={setTier} />
    </>
  );
}
