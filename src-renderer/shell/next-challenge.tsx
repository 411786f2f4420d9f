import type { DailyDay } from '#shared/bridge/daily';
import { Button } from '../components/button';
import { challengesOf } from '../screens/daily/mark';
import { playDaily } from '../state/daily';
import { t } from '../text/words';

/** The button for the first of the day's challenges that is not yet won, if there is one. */
export function nextChallenge(day: DailyDay) {
  const next = challengesOf(day).find(({ win }) => !win);
  return (
    next && (
      <Button tone="primary" onClick={() => playDaily(day.date, { tier: next.tier })}>
        {t('challenge-play', { tier: next.tier ?? 'main' })}
      </Button>
    )
  );
}
