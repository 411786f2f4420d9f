import type { Game } from '#shared/games/game';
import { twinOf } from '#shared/games/own/same-rules';
import { expectationOf, type Expectation } from '#shared/survey/expectation';
import { winShareOf, type WinShare } from '#shared/survey/win-share';
import { games } from '../state/games';

/** A game of the player's own takes the far longer survey of a built-in game that plays alike. */
function surveyedAs({ id, own, rules }: Game): string {
  if (!own) return id;
  const builtIn = games.value.list().filter((game) => !game.own);
  return twinOf(builtIn, rules)?.game.id ?? id;
}

export const knownShare = (game: Game): WinShare | undefined =>
  winShareOf(surveyedAs(game)) ?? game.own?.share;

export const knownExpectation = (game: Game): Expectation | undefined =>
  expectationOf(surveyedAs(game));
