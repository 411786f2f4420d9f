import { z } from 'zod';
import { tierSchema } from '#shared/daily/goal-schema';
import type { Tier } from '#shared/daily/goals';
import { BROUGHT } from '#shared/games/deal-numbers';
import type { Registry } from '#shared/games/registry';
import type { AutoMoveMode } from '#shared/play/auto-move';
import type { Attempt } from './attempt';
import type { SavedAttempt } from './saved-attempt';

/** What was left for a slot's deal. Undo goes back to it until the first move. */
export interface Left {
  /** The challenge's key. */
  leftDaily?: string;
  leftBrought?: true;
}

export const NOTHING_LEFT = { leftDaily: undefined, leftBrought: undefined } satisfies Left;

/** One game's place in the data folder. Each daily challenge has its own. */
export interface Slot extends Left {
  name: string;
  current: Attempt;
  /** What a restart or new deal replaced, kept until the first move so that undo can restore it. */
  previous?: Attempt;
  /** Games in progress that came from elsewhere and found the place taken. */
  setAside: SavedAttempt[];
  /** Present while paused, with the auto-move mode if the player has chosen one meanwhile. */
  pause?: { autoMove?: AutoMoveMode };
}

const DAILY_PREFIX = 'daily.';

/** A brought deal of any game lies here, so that it displaces no ordinary game. */
export const BROUGHT_SLOT = 'brought';

/** Names one challenge: a main one by its date, another as in "2026-03-02.quick". */
export const dailyKey = (date: string, tier?: Tier): string => (tier ? `${date}.${tier}` : date);

export const dailyKeySchema = z.union([
  z.iso.date(),
  z.templateLiteral([z.iso.date(), '.', tierSchema]),
]);

export const dailySlotName = (key: string): string => DAILY_PREFIX + key;

export function slotLeft({ leftDaily, leftBrought }: Left): string | undefined {
  if (leftBrought) return BROUGHT_SLOT;
  return leftDaily === undefined ? undefined : dailySlotName(leftDaily);
}

export const slotNameOf = ({ game, deal, daily, extra }: Attempt | SavedAttempt): string => {
  if (daily !== null) return dailySlotName(dailyKey(daily, extra?.tier));
  if (deal === BROUGHT) return BROUGHT_SLOT;
  return typeof game === 'string' ? game : game.id;
};

/** Any other file among the saved games is a stranger's, such as a sync tool's copy. */
export const isSlotName = (games: Registry, name: string): boolean =>
  name.startsWith(DAILY_PREFIX)
    ? dailyKeySchema.safeParse(name.slice(DAILY_PREFIX.length)).success
    : name === BROUGHT_SLOT || games.find(name) !== undefined;
