import type { DailyCalendar } from '#shared/bridge/daily';
import { BADGES, winsForBadges } from '#shared/daily/badges';
import { t } from '../../text/words';

/** What a month has earned, and how far it is from the next badge. */
export function BadgeLine(props: { calendar: DailyCalendar; class?: string }) {
  const { month, wonInMonth: count, badge } = props.calendar;
  const needed = winsForBadges(month);
  const next = BADGES.find((each) => needed[each] > count);
  return (
    <p class={props.class}>
      <b>{badge ? t('calendar-badge-earned', { badge }) : t('calendar-won-in-month', { count })}</b>
      <span class="soft">
        {next
          ? t('calendar-badge-next', { badge: next, count: needed[next] - count })
          : t('calendar-badge-all', { count })}
      </span>
    </p>
  );
}
