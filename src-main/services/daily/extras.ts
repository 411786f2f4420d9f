import { readGoal, TIERS, type Goal, type Tier } from '#shared/daily/goals';
import weeks from './extras.json' with { type: 'json' };
import { scheduledDay } from './schedule';

export interface ExtraChallenge {
  game: string;
  deal: number;
  goal: Goal;
}

/** Frozen, and it goes round again as the main schedule does. */
export function extraOn(date: string, tier: Tier): ExtraChallenge {
  const day = scheduledDay(date);
  const entries = weeks[Math.floor(day / 7)].split(', ');
  const [game, deal, ...goal] = entries[(day % 7) * TIERS.length + TIERS.indexOf(tier)].split(' ');
  return { game, deal: Number(deal), goal: readGoal(goal) };
}
