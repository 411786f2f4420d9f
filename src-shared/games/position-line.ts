import { z } from 'zod';
import { describeIssues } from '../issues';
import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import type { Deal } from '../rules/deal';
import { dealCardsSchema, readDeal } from '../rules/deal-cards';
import { midGameSchema } from '../rules/mid-game';
import type { Move } from '../rules/move';
import { openingPosition } from '../rules/opening';
import type { Position } from '../rules/position';
import { playLine } from '../rules/read-move';
import { compile } from '../rules/ruleset';
import { CATALOGUE } from './catalogue';
import type { Game } from './game';
import { checkHouseRules, houseRulesSchema, withHouseRules } from './house-rules';
import { checkDesign } from './own/check-design';
import { gameFrom } from './own/same-rules';
import type { Registry } from './registry';

const positionLineSchema = dealCardsSchema.extend({
  game: z.string(),
  /** A game of a player's own carries these two, and then its id is not looked up. */
  rules: z.unknown().optional(),
  name: z.unknown().optional(),
  houseRules: houseRulesSchema.nullish(),
  moves: z.array(z.string()).nullish(),
});

const MID_GAME_KEYS = new Set(['waste', ...Object.keys(midGameSchema.shape)]);

/** In an opening deal they are unknown keys like any other, which a script may use as it likes. */
function withoutIdleKeys(line: unknown): unknown {
  const keys = z.looseObject({}).safeParse(line).data;
  if (!keys || keys.midGame) return line;
  return Object.fromEntries(Object.entries(keys).filter(([key]) => !MID_GAME_KEYS.has(key)));
}

/** A deal, the moves played from it, and where they led. */
export interface PlayedLine {
  game: Game;
  deal: Deal;
  moves: Move[];
  position: Position;
}

function gameOnLine(games: Registry, line: z.infer<typeof positionLineSchema>): Result<Game> {
  const { game, name = game, rules } = line;
  if (typeof rules !== 'object' || rules === null) return games.named(game);
  const design = checkDesign({ name, rules });
  return design.ok ? succeed(gameFrom(design.value)) : design;
}

/** Reads one parsed line of the command line's input. Outside programs call it with no registry. */
export function readPositionLine(line: unknown, games: Registry = CATALOGUE): Result<PlayedLine> {
  const parsed = positionLineSchema.safeParse(withoutIdleKeys(line));
  if (!parsed.success)
    return fail(message('deal-not-a-line', { cause: describeIssues(parsed.error) }));
  const game = gameOnLine(games, parsed.data);
  if (!game.ok) return game;
  const houseRules = checkHouseRules(game.value, parsed.data.houseRules ?? {});
  if (!houseRules.ok) return houseRules;
  const ruleset = compile(withHouseRules(game.value, houseRules.value));
  const deal = readDeal(ruleset, parsed.data);
  if (!deal.ok) return deal;
  const position = openingPosition(ruleset, deal.value);
  const moves = playLine(position, parsed.data.moves ?? []);
  if (!moves.ok) return moves;
  return succeed({ game: game.value, deal: deal.value, moves: moves.value, position });
}
