import { isBrought } from '../games/deal-numbers';
import type { Game } from '../games/game';
import { checkHouseRules, DRAW_CHOICES, PASS_CHOICES, type HouseRules } from '../games/house-rules';
import { isOwnId } from '../games/own/own-game';
import type { Registry } from '../games/registry';
import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';

export interface Variant {
  game: Game;
  houseRules: HouseRules;
}

export const isHouseVariant = (key: string): boolean => key.includes('.');

/** The reverse of `variantKey`. Without a revision, the game has its latest rules. */
export function readVariantKey(games: Registry, key: string, revision?: number): Result<Variant> {
  const [id, ...changes] = key.split('.');
  const game = revision === undefined ? games.named(id) : games.atRevision(id, revision);
  if (!game.ok) return game;
  const draw = DRAW_CHOICES.find((choice) => changes.includes(`d${choice}`));
  const passes = PASS_CHOICES.find((choice) => changes.includes(`p${String(choice)[0]}`));
  if ([draw, passes].filter(Boolean).length < changes.length) {
    return fail(message('code-unknown-house-rules', { rules: changes.join('') }));
  }
  const houseRules = checkHouseRules(game.value, { draw, passes });
  return houseRules.ok ? succeed({ game: game.value, houseRules: houseRules.value }) : houseRules;
}

/** The bankroll leaves out any game in which the player has chosen the rules or the cards. */
export const isBanked = (played: { variant: string; deal: number }): boolean =>
  !isHouseVariant(played.variant) && !isOwnId(played.variant) && !isBrought(played);
