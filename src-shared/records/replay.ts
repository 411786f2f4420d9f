import { isBrought } from '../games/deal-numbers';
import { withHouseRules } from '../games/house-rules';
import type { Registry } from '../games/registry';
import { Play } from '../play/play';
import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import { numberedDeal } from '../rules/deal';
import { readDeal } from '../rules/deal-cards';
import { isWon } from '../rules/goal';
import { compile } from '../rules/ruleset';
import type { PlayedGame } from './game-record';
import { readVariantKey } from './variant';

/** A past game played through to its end again, each move a turn of its own. */
export function replay(games: Registry, played: PlayedGame): Result<Play> {
  const { variant, revision, deal, cards, moves, won } = played;
  if (moves === null) return fail(message('record-moves-not-kept'));
  const known = readVariantKey(games, variant, revision);
  if (!known.ok) return known;
  const ruleset = compile(withHouseRules(known.value.game, known.value.houseRules));
  const dealt = isBrought(played)
    ? readDeal(ruleset, cards ?? {})
    : succeed(numberedDeal(ruleset, deal));
  if (!dealt.ok) return dealt;
  const line = moves.split(' ').filter(Boolean);
  const play = Play.restore(ruleset, dealt.value, line, line.length);
  if (!play.ok) return fail(message('record-moves-misfit'));
  return won && !isWon(play.value.position)
    ? fail(message('record-moves-do-not-win'))
    : succeed(play.value);
}
