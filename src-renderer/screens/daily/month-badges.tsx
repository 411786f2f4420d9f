import type { DailyCalendar } from '#shared/bridge/daily';
import { BADGES, winsForBadges } from '#shared/daily/badges';
import { formatNumber } from '../../text/format';
import { t } from '../../text/words';
import { BadgeArt } from './badge-art';
import { BadgeLine } from './badge-line';

/** The month's four badges, those still to be earned in grey. */
export function MonthBadges({ calendar }: { calendar: DailyCalendar }) {
  const { month, wonInMonth } = calendar;
  const needed = winsForBadges(month);
  return (
    <section class="month-badges" aria-label={t('calendar-badges')}>
      <BadgeLine calendar={calendar} />
      <ul>
        {BADGES.map((each) => {
          const isEarned = wonInMonth >= needed[each];
          const name = t('calendar-badge', { badge: each, count: needed[each], isEarned });
          return (
            <li key={each} data-earned={isEarned} title={name} aria-label={name}>
              <BadgeArt badge={each} size={36} />
              <small aria-hidden="true">{formatNumber(needed[each])}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
