import { CATALOGUE } from '#shared/games/catalogue';
import { withHouseRules } from '#shared/games/house-rules';
import { readVariantKey } from '#shared/records/variant';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { formatMove } from '#shared/rules/notation';
import { openingPosition } from '#shared/rules/opening';
import type { Position } from '#shared/rules/position';
import { compile } from '#shared/rules/ruleset';
import { solve } from '#shared/solver/solve';

export function opening(variant: string, deal: number): Position {
  const { game, houseRules } = unwrap(readVariantKey(CATALOGUE, variant));
  const ruleset = compile(withHouseRules(game, houseRules));
  return openingPosition(ruleset, numberedDeal(ruleset, deal));
}

/** The first deal from `deal` on that the solver wins with ease, and its moves. */
export function wonDeal(variant: string, deal = 1): { deal: number; line: string[] } {
  const position = opening(variant, deal);
  const { verdict, moves } = solve(position, { maxNodes: 20_000 });
  if (verdict !== 'winnable') return wonDeal(variant, deal + 1);
  return { deal, line: moves.map((move) => formatMove(position.ruleset.piles, move)) };
}
