import type { Tier } from '#shared/daily/goals';
import { Pursuit } from '#shared/daily/pursuit';
import { CATALOGUE } from '#shared/games/catalogue';
import { fail, succeed, type Result } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { openingPosition } from '#shared/rules/opening';
import { playLine } from '#shared/rules/read-move';
import { compile } from '#shared/rules/ruleset';
import { extraOn } from '../../../src-main/services/daily/extras';
import { SCHEDULED_REVISION } from '../../../src-main/services/daily/schedule';
import { agreesWithAutoMove } from './auto-moves';
import { isOfTier } from './difficulty';

/** Plays the stored line through the rules, and measures the challenge again. */
export function proveExtra(date: string, tier: Tier, line: readonly string[] = []): Result<void> {
  const { game: id, deal: number, goal } = extraOn(date, tier);
  const game = CATALOGUE.atRevision(id, SCHEDULED_REVISION);
  if (!game.ok) return game;
  const ruleset = compile(game.value.rules);
  const deal = numberedDeal(ruleset, number);
  const moves = playLine(openingPosition(ruleset, deal), line);
  if (!moves.ok) return moves;
  if (new Pursuit(ruleset, deal, moves.value).progress(goal).state !== 'met')
    return fail('The line does not meet the goal.');
  if (!agreesWithAutoMove(ruleset, deal, moves.value))
    return fail('Safe auto-move would leave the line.');
  if (!isOfTier(tier, ruleset, deal, goal, line.length)) return fail(`It is not ${tier}.`);
  return succeed(undefined);
}
