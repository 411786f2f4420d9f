import type { Deal } from '../../rules/deal';
import { isWon } from '../../rules/goal';
import type { Move } from '../../rules/move';
import { openingPosition } from '../../rules/opening';
import type { Ruleset } from '../../rules/ruleset';
import { Adviser } from './adviser';
import { History } from './history';
import { HINT_LIMITS } from './limits';
import { MOST_MOVES, type PlayedGame } from './quick-player';

/** Follows the hints to the end, without undo. It gives only the moves made after `played`. */
export function autoplay(
  ruleset: Ruleset,
  deal: Deal,
  played: readonly Move[] = [],
  limits = HINT_LIMITS,
): PlayedGame {
  const history = new History(openingPosition(ruleset, deal));
  for (const move of played) history.play(move);
  const adviser = new Adviser(history, limits);
  for (let left = MOST_MOVES; left > 0; left--) {
    const advice = adviser.advise();
    if (!advice) break;
    history.play(advice.line[0]);
  }
  return { won: isWon(history.position), moves: history.moves.slice(played.length) };
}
