import { rulesKey } from '../../rules/rules-key';
import type { Rules } from '../../rules/vocabulary';
import type { Game } from '../game';
import { gameOf, OWN_HASH_LENGTH, OWN_PREFIX, type Design } from './own-game';

/**
 * The same on every computer, so that deal codes and backups carry over. Frozen: it is the top 48
 * bits of the key's 64-bit FNV-1a hash, in base 36.
 */
export function ownIdOf(rules: Rules): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of rulesKey(rules)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  }
  return OWN_PREFIX + (hash >> 16n).toString(36).padStart(OWN_HASH_LENGTH, '0');
}

/** The game that a design makes, whether or not the app keeps it. */
export const gameFrom = (design: Design): Game =>
  gameOf({ ...design, id: ownIdOf(design.rules), state: 'shelved' });

const unscoredKeys = new WeakMap<Rules, string>();

/** Leaves out what has no bearing on the play. */
function unscoredKey(rules: Rules): string {
  let key = unscoredKeys.get(rules);
  if (key === undefined) {
    key = rulesKey({ ...rules, scoring: undefined, stakes: undefined, microsoftDeals: undefined });
    unscoredKeys.set(rules, key);
  }
  return key;
}

export interface Twin {
  game: Game;
  /** Otherwise it scores, or numbers its deals, in another way. */
  isExact: boolean;
}

/** The first of these games that plays by these very rules. */
export function twinOf(games: readonly Game[], rules: Rules): Twin | undefined {
  const alike = games.filter((game) => unscoredKey(game.rules) === unscoredKey(rules));
  const exact = alike.find((game) => rulesKey(game.rules) === rulesKey(rules));
  const game = exact ?? alike.at(0);
  return game && { game, isExact: exact !== undefined };
}
