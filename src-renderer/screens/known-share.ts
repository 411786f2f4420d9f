import type { Game } from '#shared/games/game';
import { twinOf } from '#shared/games/own/same-rules';
import { winShareOf, type WinShare } from '#shared/survey/win-share';
import { games } from '../state/games';

/** A game of the player's own takes the far longer survey of a built-in game that plays alike. */
export function knownShare({ id, own, rules }: Game): WinShare | undefined {
  if (!own) return winShareOf(id);
  const builtIn = games.value.list().filter((game) => !game.own);
  const twin = twinOf(builtIn, rules);
  return (twin && winShareOf(twin.game.id)) ?? own.share;
}
