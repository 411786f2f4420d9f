import type { Game } from '#shared/games/game';
import { numberedDeal } from '#shared/rules/deal';
import { openingPosition } from '#shared/rules/opening';
import type { Position } from '#shared/rules/position';
import { compile } from '#shared/rules/ruleset';

/** The first of them, far from the deals that the survey and the benchmark use. */
export const TUNING_DEALS = 1_000_000;

export function dealOf(game: Game, number: number): Position {
  const ruleset = compile(game.rules);
  return openingPosition(ruleset, numberedDeal(ruleset, number));
}

/** Unlike the clock, this does not run while other programs have the processor. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
