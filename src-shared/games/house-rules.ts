import { z } from 'zod';
import { message } from '../messages/message';
import type { Rules } from '../rules/vocabulary';
import { fail, succeed, type Result } from '../result';
import type { Game } from './game';
import { gameName } from './words';

export const DRAW_CHOICES = [1, 2, 3] as const;
export const PASS_CHOICES = [1, 2, 3, 4, 5, 'unlimited'] as const;

// Marked pure so that the page, which never uses it, can be built without zod.
export const houseRulesSchema = /* @__PURE__ */ (() =>
  z.object({
    draw: z.literal(DRAW_CHOICES).optional(),
    passes: z.literal(PASS_CHOICES).optional(),
  }))();

/** The player's changes to a game with a waste. Empty for the game as published. */
export type HouseRules = z.infer<typeof houseRulesSchema>;

/** A stock whose top card is in play has no packet to draw. */
export const offersDraw = (game: Game): boolean =>
  offersHouseRules(game) && !game.rules.stock?.topPlayable;

export const offersHouseRules = (game: Game): boolean => game.rules.stock?.to === 'waste';

/** What house rules would change, in a game that offers them. */
export function usualRules(game: Game) {
  const { draw, passes } = game.rules.stock!;
  return { draw, passes };
}

/** Drops whatever only repeats the game's own rules, so that equal rules share their records. */
export function checkHouseRules(game: Game, { draw, passes }: HouseRules): Result<HouseRules> {
  const own = game.rules.stock;
  const changes: HouseRules = {};
  if (draw !== undefined && draw !== own?.draw) changes.draw = draw;
  if (passes !== undefined && passes !== own?.passes) changes.passes = passes;
  if (hasHouseRules(changes) && !offersHouseRules(game)) {
    return fail(message('house-rule-no-waste', { game: gameName(game) }));
  }
  if (changes.draw && !offersDraw(game))
    return fail(message('house-rule-no-draw', { game: gameName(game) }));
  return succeed(changes);
}

export const hasHouseRules = ({ draw, passes }: HouseRules): boolean =>
  draw !== undefined || passes !== undefined;

export function withHouseRules({ rules }: Game, { draw, passes }: HouseRules): Rules {
  if (!rules.stock || !hasHouseRules({ draw, passes })) return rules;
  const own = rules.stock;
  return { ...rules, stock: { ...own, draw: draw ?? own.draw, passes: passes ?? own.passes } };
}

/** Names a game with its house rules, as in "klondike" or "klondike.d2.p3". */
export const variantKey = (gameId: string, { draw, passes }: HouseRules): string =>
  [gameId, draw && `d${draw}`, passes && `p${String(passes)[0]}`].filter(Boolean).join('.');
