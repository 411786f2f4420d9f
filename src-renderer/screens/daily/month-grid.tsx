import { Check, CircleDashed, Crown, Minus, Play, type LucideIcon } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DailyCalendar, DailyDay } from '#shared/bridge/daily';
import { addDays, addMonths, datesIn, monthOf, weekdayOf } from '#shared/daily/dates';
import { TIERS } from '#shared/daily/goals';
import { gameName } from '#shared/games/words';
import { message } from '#shared/messages/message';
import { games } from '../../state/games';
import { firstWeekday, formatDate } from '../../text/format';
import { t, worded } from '../../text/words';
import { TIER_ICONS } from './challenge-list';
import { markOf, type Mark } from './mark';

/** Any week, for the names of its days. This month began on a Monday. */
const weekdays = () => datesIn('2024-01').slice(firstWeekday(), firstWeekday() + 7);
const columnOf = (date: string) => (weekdayOf(date) - firstWeekday() + 7) % 7;

const ICONS: Record<Mark, LucideIcon> = {
  won: Crown,
  late: Check,
  tried: CircleDashed,
  missed: Minus,
  open: Play,
};

interface MonthGridProps {
  calendar: DailyCalendar;
  selected: string;
  /** The date may lie in another month, or be one that cannot be played. */
  onSelect: (date: string) => void;
  onPlay: (date: string) => void;
}

function weeksOf(month: string): (string | undefined)[][] {
  const dates = datesIn(month);
  const blanks = columnOf(dates[0]);
  return Array.from({ length: Math.ceil((blanks + dates.length) / 7) }, (_, week) =>
    weekdays().map((_date, weekday) => dates[week * 7 + weekday - blanks]),
  );
}

/** The same day of another month, or the nearest that it has. */
export function inMonth(date: string, months: number): string {
  const dates = datesIn(addMonths(monthOf(date), months));
  return dates[Math.min(Number(date.slice(8)), dates.length) - 1];
}

export function MonthGrid({ calendar, selected, onSelect, onPlay }: MonthGridProps) {
  const grid = useRef<HTMLTableElement>(null);
  const takesFocus = useRef(true);
  useLayoutEffect(() => {
    if (takesFocus.current) grid.current!.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [selected, calendar.month]);

  function onKeyDown(event: KeyboardEvent) {
    const targets: Record<string, string | undefined> = {
      ArrowLeft: addDays(selected, -1),
      ArrowRight: addDays(selected, 1),
      ArrowUp: addDays(selected, -7),
      ArrowDown: addDays(selected, 7),
      Home: addDays(selected, -columnOf(selected)),
      End: addDays(selected, 6 - columnOf(selected)),
      PageUp: inMonth(selected, -1),
      PageDown: inMonth(selected, 1),
    };
    const target = targets[event.key];
    if (target) onSelect(target);
    else if (event.key === 'Enter') onPlay(selected);
    else return;
    event.preventDefault();
  }

  const dayCell = (day: DailyDay) => {
    const { date } = day;
    const mark = markOf(date, day);
    const Icon = ICONS[mark];
    const game = gameName(games.value.find(day.game)!);
    const isToday = date === calendar.today.date;
    const spoken = message('calendar-day', { date: formatDate(date), game, mark });
    const tiers = day.extras.flatMap(({ tier, win }) =>
      win ? [message('challenge-tier-long', { tier })] : [],
    );
    // A day from before the player's first is there to be played, but does not call for it.
    const isBlank = mark === 'open' && !isToday;
    return (
      <td
        key={date}
        class={isBlank ? 'day' : `day ${mark}`}
        data-date={date}
        tabIndex={date === selected ? 0 : -1}
        title={worded(game)}
        aria-selected={date === selected}
        aria-current={isToday ? 'date' : undefined}
        onClick={() => onSelect(date)}
        onDblClick={() => onPlay(date)}
      >
        {/* As text, because Orca reads a cell's text in place of its label. */}
        <span class="visually-hidden">
          {tiers.length > 0 ? t('calendar-day-extras', { day: spoken, tiers }) : worded(spoken)}
        </span>
        <span class="day-number" aria-hidden="true">
          {Number(date.slice(8))}
        </span>
        {!isBlank && <Icon size={20} />}
        <span class="day-extras">
          {day.extras.map(({ tier, state }) => {
            const TierIcon = TIER_ICONS[tier];
            return <TierIcon key={tier} size={12} class={`extra-${state}`} />;
          })}
        </span>
      </td>
    );
  };
  const cell = (date: string | undefined) => {
    if (!date) return <td />;
    const day = calendar.days.find((each) => each.date === date);
    if (day) return dayCell(day);
    return (
      <td key={date} class="day closed" data-date={date} aria-disabled="true">
        <span class="day-number">{Number(date.slice(8))}</span>
      </td>
    );
  };

  return (
    <table
      ref={grid}
      class="month"
      role="grid"
      aria-labelledby="month-name"
      onKeyDown={onKeyDown}
      onFocusIn={() => (takesFocus.current = true)}
      onFocusOut={(event) => {
        // A cell that leaves with its month hands the focus to nothing.
        if (event.relatedTarget) takesFocus.current = false;
      }}
    >
      <thead>
        <tr>
          {weekdays().map((date) => (
            <th key={date} class="eyebrow" scope="col" abbr={formatDate(date, { weekday: 'long' })}>
              {formatDate(date, { weekday: 'short' })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeksOf(calendar.month).map((week, index) => (
          <tr key={index}>{week.map(cell)}</tr>
        ))}
      </tbody>
    </table>
  );
}

export function Legend() {
  return (
    <ul class="day-legend soft" aria-hidden="true">
      {(['won', 'late', 'tried', 'missed'] as const).map((mark) => {
        const Icon = ICONS[mark];
        return (
          <li key={mark} class={mark}>
            <Icon size={14} />
            {t('calendar-mark', { mark })}
          </li>
        );
      })}
      {TIERS.map((tier) => {
        const Icon = TIER_ICONS[tier];
        return (
          <li key={tier}>
            <Icon size={12} class="extra-won" />
            {t('challenge-tier', { tier })}
          </li>
        );
      })}
    </ul>
  );
}
