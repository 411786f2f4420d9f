import { BookOpen, Play, RotateCcw } from 'lucide-preact';
import type { DailyDay } from '#shared/bridge/daily';
import { levelOf } from '#shared/daily/levels';
import { summarise } from '#shared/describe/summary';
import { gameName } from '#shared/games/words';
import { Button, IconButton } from '../../components/button';
import { OpeningPicture } from '../../components/picture';
import { playDaily } from '../../state/daily';
import { games } from '../../state/games';
import { openScreen } from '../../state/screens';
import { settings } from '../../state/settings';
import { formatDate, formatFacts, formatTime } from '../../text/format';
import { t, worded, words } from '../../text/words';
import { Comparison, CopyResult } from './comparison';
import { markOf } from './mark';

function invitation({ state }: DailyDay, isToday: boolean): string {
  if (state === 'tried') return t('calendar-invitation-tried');
  if (isToday) return t('calendar-invitation-today');
  return t('calendar-invitation-past');
}

/** The day that is chosen in the calendar. */
export function DayCard({ day, isToday }: { day: DailyDay; isToday: boolean }) {
  const { date, state, win } = day;
  const game = games.value.find(day.game)!;
  const shownDate = formatDate(date, { weekday: 'long', day: 'numeric', month: 'long' });
  const facts = [
    t('calendar-level', { level: levelOf(date) }),
    t('calendar-mark', { mark: markOf(day) }),
    win && settings.value.showClock && formatTime(win.elapsedMs),
    win?.assisted && t('calendar-assisted'),
  ];
  return (
    <section class="day-card" aria-label={t('calendar-chosen-day')}>
      <OpeningPicture class="day-picture" game={game} />
      <div>
        <p class="eyebrow">
          {isToday ? t('calendar-chosen-today', { date: shownDate }) : shownDate}
        </p>
        <div class="day-game">
          <h3>{worded(gameName(game))}</h3>
          <IconButton
            icon={BookOpen}
            label={t('calendar-rules-of', { game: gameName(game) })}
            onClick={() => openScreen('rules', { game, daily: date })}
          />
        </div>
        <p class="soft day-facts">{formatFacts(...facts)}</p>
      </div>
      {win ? (
        <Comparison day={day} win={win} />
      ) : (
        <>
          <p>{summarise(game, words.value)}</p>
          <p class="note">{invitation(day, isToday)}</p>
        </>
      )}
      <div class="day-actions">
        {win ? (
          <>
            <CopyResult key={date} day={day} win={win} tone="primary" />
            <Button icon={RotateCcw} onClick={() => playDaily(date, { again: true })}>
              {t('calendar-play-again')}
            </Button>
          </>
        ) : (
          <Button tone="primary" icon={Play} onClick={() => playDaily(date)}>
            {t(state === 'tried' ? 'calendar-continue' : 'calendar-play')}
          </Button>
        )}
      </div>
    </section>
  );
}
