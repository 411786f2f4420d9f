import { isDeepStrictEqual } from 'node:util';
import { hasHouseRules } from '#shared/games/house-rules';
import { hasBegun, isInProgress, isWorthKeeping, ownHouseRulesOf } from './attempt';
import { helpOfBoth } from './help-taken';
import { beginsWith, movesOf, type SavedAttempt } from './saved-attempt';
import type { SavedGame } from './saved-game';

export const attemptsIn = ({ current, previous, setAside }: SavedGame): SavedAttempt[] => [
  current,
  ...(previous ? [previous] : []),
  ...setAside,
];

/**
 * Two saves of one slot as one, which has every move of every game in progress in either. Of two
 * copies of a game, the one whose moves extend the other's stands. Otherwise what `held` has in
 * progress keeps its place, and the other is set aside. Merging the same again changes nothing.
 */
export function mergeSavedGames(held: SavedGame, arriving: SavedGame): SavedGame {
  const isGivenUp = isInProgress(arriving.current) && arriving.current.recorded;
  if (isGivenUp || isWorthKeeping(held.current) || attemptsIn(held).some(hasBegun))
    return attemptsIn(arriving).filter(isWorthKeeping).reduce(takeIn, held);
  const pause = held.pause ?? arriving.pause;
  return {
    ...arriving,
    current: inPlaceOf(held.current, arriving.current),
    ...(pause && { pause }),
  };
}

function takeIn(held: SavedGame, arriving: SavedAttempt): SavedGame {
  const { current, previous, setAside, pause } = held;
  const isCopy = (other: SavedAttempt) => other.id === arriving.id;
  const moves = movesOf(arriving);
  const hasItAll = (copy: SavedAttempt) => copy.wonAt !== null || beginsWith(movesOf(copy), moves);
  if (attemptsIn(held).filter(isCopy).some(hasItAll)) return withHelpOf(held, arriving);

  const isBehind = (other: SavedAttempt) => isCopy(other) && beginsWith(moves, movesOf(other));
  const isFree = ![current, previous].some((attempt) => attempt && isWorthKeeping(attempt));
  // A game that is on record as given up comes back only when the player asks for it.
  if (isBehind(current) || (isFree && !arriving.recorded && !setAside.some(isBehind))) {
    const attempt = isBehind(current) ? extended(current, arriving) : arriving;
    return { current: inPlaceOf(current, attempt), setAside, ...(pause && { pause }) };
  }
  const behind = setAside.find(isBehind);
  return {
    ...held,
    setAside: behind
      ? setAside.map((other) => (other === behind ? extended(behind, arriving) : other))
      : [...setAside, arriving],
  };
}

/** A copy that has no new moves may still have taken more hints or undos. */
function withHelpOf(held: SavedGame, copy: SavedAttempt): SavedGame {
  const { current } = held;
  if (current.id !== copy.id || current.wonAt !== null) return held;
  const helped = { ...current, ...helpOfBoth(current, copy) };
  return isDeepStrictEqual(helped, current) ? held : { ...held, current: helped };
}

/** The further copy, in which no move that stands in the other is undone. */
function extended(behind: SavedAttempt, further: SavedAttempt): SavedAttempt {
  const standing = movesOf(behind, behind.cursor).length;
  let { cursor } = further;
  while (movesOf(further, cursor).length < standing) cursor++;
  return {
    ...behind,
    ...helpOfBoth(behind, further),
    turns: further.turns,
    origins: further.origins,
    cursor,
    startedAt: behind.startedAt ?? further.startedAt,
    elapsedMs: Math.max(behind.elapsedMs, further.elapsedMs),
    assisted: behind.assisted || further.assisted,
  };
}

/** House rules that the player has chosen here still hold for their next deal. */
function inPlaceOf(displaced: SavedAttempt, attempt: SavedAttempt): SavedAttempt {
  const ownHouseRules = ownHouseRulesOf(displaced);
  const isAnother = displaced.id !== attempt.id;
  return isAnother && hasHouseRules(ownHouseRules) ? { ...attempt, ownHouseRules } : attempt;
}
