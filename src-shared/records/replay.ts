import { withHouseRules } from '../games/house-rules';
import type { Registry } from '../games/registry';
import { Play } from '../play/play';
import { fail, succeed, type Result } from '../result';
import { numberedDeal } from '../rules/deal';
import { isWon } from '../rules/goal';
import { compile } from '../rules/ruleset';
import type { PlayedGame } from './game-record';
import { readVariantKey } from './variant';

/** A past game played through to its end again, each move a turn of its own. */
export function replay(games: Registry, { variant, deal, moves, won }: PlayedGame): Result<Play> {
  if (moves === null) return fail('The moves of this game were not kept.');
  const known = readVariantKey(games, variant);
  if (!known.ok) return known;
  const ruleset = compile(withHouseRules(known.value.game, known.value.houseRules));
  const line = moves.split(' ').filter(Boolean);
  const play = Play.restore(ruleset, numberedDeal(ruleset, deal), line, line.length);
  if (!play.ok) return fail('The moves of this game do not fit its deal.');
  return won && !isWon(play.value.position)
    ? fail('The moves of this game do not lead to its win.')
    : succeed(play.value);
}
