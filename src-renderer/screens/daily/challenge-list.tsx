import { Check, CircleDashed, Crown, Flame, Zap, type LucideIcon } from 'lucide-preact';
import type { DailyDay } from '#shared/bridge/daily';
import { goalText } from '#shared/daily/goal-words';
import type { Tier } from '#shared/daily/goals';
import { gameName } from '#shared/games/words';
import { games } from '../../state/games';
import { t, worded } from '../../text/words';
import { challengesOf, markOf } from './mark';

export const TIER_ICONS: Record<Tier | 'main', LucideIcon> = {
  main: Crown,
  quick: Zap,
  hard: Flame,
};

interface ChallengeListProps {
  day: DailyDay;
  chosen: Tier | undefined;
  onChoose: (tier: Tier | undefined) => void;
}

/** A day's three challenges, of which one is chosen. */
export function ChallengeList({ day, chosen, onChoose }: ChallengeListProps) {
  return (
    <div class="challenge-list" role="radiogroup" aria-label={t('calendar-challenges')}>
      {challengesOf(day).map((challenge) => {
        const { tier, goal, state } = challenge;
        const name = tier ?? 'main';
        const Icon = TIER_ICONS[name];
        const game = gameName(games.value.find(challenge.game)!);
        const mark = t('calendar-mark', { mark: markOf(day.date, challenge) });
        return (
          <label key={name} class={`challenge ${state}`} data-tier={name}>
            <input
              type="radio"
              name="challenge"
              checked={tier === chosen}
              onChange={() => onChoose(tier)}
            />
            <Icon size={18} />
            <span>
              <b>{worded(game)}</b>{' '}
              <small class="soft">{t('challenge-tier', { tier: name })}</small>
              <span class="soft challenge-goal">
                {goal ? worded(goalText(goal)) : t('challenge-goal-win')}
              </span>
            </span>
            {state === 'won' && <Check size={16} role="img" aria-label={mark} />}
            {state === 'tried' && <CircleDashed size={16} role="img" aria-label={mark} />}
          </label>
        );
      })}
    </div>
  );
}
