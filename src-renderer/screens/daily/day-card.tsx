import { BookOpen, Play, RotateCcw } from 'lucide-preact';
import type { DailyDay } from '#shared/bridge/daily';
import type { Tier } from '#shared/daily/goals';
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
import { t, words } from '../../text/words';
import { ChallengeList } from './challenge-list';
import { Comparison, CopyResult } from './comparison';
import { challengesOf, markOf, type AnyChallenge } from './mark';

function invitation({ state, tier }: AnyChallenge, isToday: boolean): string {
  if (tier) return t('calendar-invitation-extra', { isTried: state === 'tried' });
  if (state === 'tried') return t('calendar-invitation-tried');
  if (isToday) return t('calendar-invitation-today');
  return t('calendar-invitation-past');
}

interface DayCardProps {
  day: DailyDay;
  isToday: boolean;
  tier: Tier | undefined;
  onChoose: (tier: Tier | undefined) => void;
}

/** The day that is chosen in the calendar, and the chosen one of its challenges. */
export function DayCard({ day, isToday, tier, onChoose }: DayCardProps) {
  const { date } = day;
  const challenge = challengesOf(day).find((each) => each.tier === tier)!;
  const { state, win } = challenge;
  const game = games.value.find(challenge.game)!;
  const shownDate = formatDate(date, { weekday: 'long', day: 'numeric', month: 'long' });
  const facts = [
    !tier && t('calendar-level', { level: levelOf(date) }),
    t('calendar-mark', { mark: markOf(date, challenge) }),
    win && tier && t('calendar-moves', { count: win.moveCount }),
    win && settings.value.showClock && formatTime(win.elapsedMs),
    win?.assisted && t('calendar-assisted'),
  ];
  const mainWin = !tier && win;
  return (
    <section class="day-card" aria-label={t('calendar-chosen-day')}>
      <h3 class="eyebrow">
        {isToday ? t('calendar-chosen-today', { date: shownDate }) : shownDate}
      </h3>
      <ChallengeList day={day} chosen={tier} onChoose={onChoose} />
      <OpeningPicture class="day-picture" game={game} />
      <div class="day-game">
        <p class="soft day-facts">{formatFacts(...facts)}</p>
        <IconButton
          icon={BookOpen}
          label={t('calendar-rules-of', { game: gameName(game) })}
          onClick={() => openScreen('rules', { game, daily: date, tier })}
        />
      </div>
      {mainWin ? (
        <Comparison day={day} win={mainWin} />
      ) : (
        <p class="day-summary">{summarise(game, words.value)}</p>
      )}
      {!win && <p class="note">{invitation(challenge, isToday)}</p>}
      <div class="day-actions">
        {mainWin && <CopyResult key={date} day={day} win={mainWin} tone="primary" />}
        {win ? (
          <Button icon={RotateCcw} onClick={() => playDaily(date, { tier, again: true })}>
            {t('calendar-play-again')}
          </Button>
        ) : (
          <Button tone="primary" icon={Play} onClick={() => playDaily(date, { tier })}>
            {t(state === 'tried' ? 'calendar-continue' : 'calendar-play')}
          </Button>
        )}
      </div>
    </section>
  );
}
