// Frozen: a code that has been shared must name the same deal for ever.
import { dealRangeOf, hasDeal } from '../games/deal-numbers';
import { OWN_HASH_LENGTH, OWN_PREFIX } from '../games/own/own-game';
import type { Registry } from '../games/registry';
import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import { readVariantKey, type Variant } from './variant';

export interface NamedDeal extends Variant {
  deal: number;
}

/** Without I, L and O, which pass for digits. */
const CHECK_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ';
/** A prime, so that any one wrong character, or two neighbours swapped, changes the check. */
const CHECK_MODULUS = 523;

const LONGEST_TEXT = 20_000;
const LONGEST_ID = 80;
const EXAMPLE = dealCode('smokey', 48213);

/** What follows the game's id, once spaces and hyphens are gone. */
const TAIL = /\/(?:(d\d)?(p[\du])?\/)?((?:minus)?\d+)([a-z]{2})?/g;

function checkOf(variant: string, deal: number): string {
  let sum = 0;
  for (const character of `${variant}/${deal}`) {
    sum = (sum * 131 + character.charCodeAt(0)) % CHECK_MODULUS;
  }
  const { length } = CHECK_LETTERS;
  return CHECK_LETTERS[Math.floor(sum / length)] + CHECK_LETTERS[sum % length];
}

/** As in "smokey/48213-FT", or "klondike/d2p3/7-SC" with house rules. */
export function dealCode(variant: string, deal: number): string {
  const [id, ...changes] = variant.split('.');
  // A code's hyphens count for nothing, so a minus sign is spelt out.
  const number = String(deal).replace('-', 'minus');
  return [id, changes.join(''), `${number}-${checkOf(variant, deal)}`].filter(Boolean).join('/');
}

/** Leaves what survives being typed, wrapped, or put through a word processor. */
const bare = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}\p{Cf}−]/gu, '');

/** Finds the first good code in a piece of text, or says what is wrong with the likeliest. */
export function readDealCode(games: Registry, text: string): Result<NamedDeal> {
  if (text.length > LONGEST_TEXT) return fail(message('code-too-much-text'));
  const squeezed = bare(text);
  const ids = games
    .list()
    .map(({ id }) => ({ id, spelling: bare(id) }))
    .sort((one, other) => other.spelling.length - one.spelling.length);
  let likeliest: Result<NamedDeal> | undefined;
  let unknownGame = false;
  for (const { index, 1: draw, 2: passes, 3: digits, 4: check } of squeezed.matchAll(TAIL)) {
    const before = squeezed.slice(Math.max(0, index - LONGEST_ID), index);
    unknownGame ||= check !== undefined && /[a-z]\d*$/.test(before);
    // "Double Klondike" ends as "Klondike" does, and the check tells which was meant.
    const listed = ids.filter(({ spelling }) => before.endsWith(spelling));
    // A game of the player's own is unlisted once edited or deleted, but its past games have codes.
    const own = games.find(OWN_PREFIX + before.slice(-OWN_HASH_LENGTH));
    for (const { id } of own ? [own] : listed) {
      const named = readParts(games, [id, draw, passes].filter(Boolean).join('.'), digits, check);
      if (named.ok) return named;
      likeliest ??= named;
    }
  }
  if (likeliest) return likeliest;
  return unknownGame
    ? fail(message('code-unknown-game'))
    : fail(message('code-not-found', { example: EXAMPLE }));
}

function readParts(
  games: Registry,
  key: string,
  digits: string,
  check: string | undefined,
): Result<NamedDeal> {
  const deal = Number(digits.replace('minus', '-'));
  const variant = readVariantKey(games, key);
  if (!variant.ok) return variant;
  const { rules } = variant.value.game;
  if (!hasDeal(rules, deal)) {
    return fail(message('code-number-out-of-range', { most: dealRangeOf(rules).most }));
  }
  if (!check) return fail(message('code-cut-short'));
  if (check.toUpperCase() !== checkOf(key, deal)) {
    return fail(message('code-mistyped'));
  }
  return succeed({ ...variant.value, deal });
}
