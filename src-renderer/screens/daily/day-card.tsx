import { BookOpen, Play, RotateCcw } from 'lucide-preact';
import type { DailyDay } from '#shared/bridge/daily';
import { levelOf } from '#shared/daily/levels';
import { summarise } from '#shared/describe/describe';
import { findGame } from '#shared/games/catalogue';
import { Button, IconButton } from '../../components/button';
import { formatDate, formatTime } from '../../text/format';
import { OpeningPicture } from '../../components/picture';
import { playDaily } from '../../state/daily';
import { openScreen } from '../../state/screens';
import { settings } from '../../state/settings';
import { Comparison, CopyResult } from './comparison';
import { MARK_WORDS, markOf } from './day-words';

function invitation({ state }: DailyDay, isToday: boolean): string {
  if (state === 'tried') return 'Your game is as you left it. This deal can be won.';
  if (isToday) return 'Everyone gets the same deal today, and it can be won.';
  return 'You can still win this one, though it will not add to a streak.';
}

/** The day that is chosen in the calendar. */
export function DayCard({ day, isToday }: { day: DailyDay; isToday: boolean }) {
  const { date, state, win } = day;
  const game = findGame(day.game)!;
  const facts = [
    levelOf(date),
    MARK_WORDS[markOf(day)],
    win && settings.value.showClock && formatTime(win.elapsedMs),
    win?.assisted && 'Assisted',
  ];
  return (
    <section class="day-card" aria-label="The chosen day">
      <OpeningPicture class="day-picture" game={game} />
      <div>
        <p class="eyebrow">
          {isToday && 'Today · '}
          {formatDate(date, { weekday: 'long', day: 'numeric', month: 'long' })}
        </p>
        <div class="day-game">
          <h3>{game.name}</h3>
          <IconButton
            icon={BookOpen}
            label={`Rules of ${game.name}`}
            onClick={() => openScreen('rules', { game })}
          />
        </div>
        <p class="soft day-facts">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {win ? (
        <Comparison day={day} win={win} />
      ) : (
        <>
          <p>{summarise(game)}</p>
          <p class="note">{invitation(day, isToday)}</p>
        </>
      )}
      <div class="day-actions">
        {win ? (
          <>
            <CopyResult key={date} day={day} win={win} tone="primary" />
            <Button icon={RotateCcw} onClick={() => playDaily(date)}>
              Play Again
            </Button>
          </>
        ) : (
          <Button tone="primary" icon={Play} onClick={() => playDaily(date)}>
            {state === 'tried' ? 'Continue' : 'Play'}
          </Button>
        )}
      </div>
    </section>
  );
}
