import type { Deal } from '../../rules/deal';
import { isWon } from '../../rules/goal';
import type { Move } from '../../rules/move';
import { openingPosition } from '../../rules/opening';
import type { Ruleset } from '../../rules/ruleset';
import { History } from './history';
import { QUICK_LIMITS } from './limits';
import { planFor } from './plan';
import { makeSafeMoves } from './safe-moves';

export interface PlayedGame {
  won: boolean;
  moves: Move[];
}

/** Enough for four decks. Only a game that may be reshuffled without end can use them up. */
export const MOST_MOVES = 10_000;

/**
 * Plays a whole deal in some tens of milliseconds, without seeing hidden cards and without undo.
 * Each `attempt` is a slightly different player, and always plays the same way. A game that
 * `shouldStop` cuts short counts as not won.
 */
export function playQuickly(
  ruleset: Ruleset,
  deal: Deal,
  attempt = 0,
  shouldStop?: () => boolean,
): PlayedGame {
  const history = new History(openingPosition(ruleset, deal));
  const { position, moves } = history;
  while (!isWon(position) && moves.length < MOST_MOVES && !shouldStop?.()) {
    const request = { ...history.requestAt(history.now, QUICK_LIMITS), attempt, mayGoRound: true };
    const safe = makeSafeMoves(request.belief.clone());
    const line = safe.length > 0 ? safe : planFor(request);
    if (line.length === 0) break;
    for (const move of line) if (isWon(position) || history.play(move)) break;
  }
  return { won: isWon(position), moves };
}
