import { z } from 'zod';
import { tierSchema } from '#shared/daily/goal-schema';
import type { Tier } from '#shared/daily/goals';
import type { Registry } from '#shared/games/registry';
import type { AutoMoveMode } from '#shared/play/auto-move';
import type { Attempt } from './attempt';
import type { SavedAttempt } from './saved-attempt';

/** One game's place in the data folder. Each daily challenge has its own. */
export interface Slot {
  name: string;
  current: Attempt;
  /** What a restart or new deal replaced, kept until the first move so that undo can restore it. */
  previous?: Attempt;
  /** The key of the challenge that was left for this deal, to which undo goes back in the same way. */
  leftDaily?: string;
  /** Games in progress that came from elsewhere and found the place taken. */
  setAside: SavedAttempt[];
  /** Present while paused, with the auto-move mode if the player has chosen one meanwhile. */
  pause?: { autoMove?: AutoMoveMode };
}

const DAILY_PREFIX = 'daily.';

/** Names one challenge: a main one by its date, another as in "2026-03-02.quick". */
export const dailyKey = (date: string, tier?: Tier): string => (tier ? `${date}.${tier}` : date);

export const dailyKeySchema = z.union([
  z.iso.date(),
  z.templateLiteral([z.iso.date(), '.', tierSchema]),
]);

export const dailySlotName = (key: string): string => DAILY_PREFIX + key;

export const slotNameOf = ({ game, daily, extra }: Attempt | SavedAttempt): string => {
  if (daily !== null) return dailySlotName(dailyKey(daily, extra?.tier));
  return typeof game === 'string' ? game : game.id;
};

/** Any other file among the saved games is a stranger's, such as a sync tool's copy. */
export const isSlotName = (games: Registry, name: string): boolean =>
  name.startsWith(DAILY_PREFIX)
    ? dailyKeySchema.safeParse(name.slice(DAILY_PREFIX.length)).success
    : games.find(name) !== undefined;
