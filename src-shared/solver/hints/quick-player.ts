import type { Deal } from '../../rules/deal';
import { isWon } from '../../rules/goal';
import type { Move } from '../../rules/move';
import { openingPosition } from '../../rules/opening';
import type { Ruleset } from '../../rules/ruleset';
import { History } from './history';
import { planFor } from './plan';
import type { NodeLimits } from './request';
import { makeSafeMoves } from './safe-moves';

export interface PlayedGame {
  won: boolean;
  moves: Move[];
}

/** It never solves a deal outright: it looks about as far ahead as a person does. */
const QUICK_LIMITS: NodeLimits = {
  lookahead: 150,
  playouts: 1000,
  klondike: 0,
  solving: 0,
  deadEnd: 0,
};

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
  const { position, moves, model } = history;
  while (!isWon(position) && moves.length < MOST_MOVES && !shouldStop?.()) {
    const anchor = history.now;
    const { belief, records } = anchor;
    const wasAt = (key: number) => history.wasAt(anchor, key);
    let line = makeSafeMoves(belief.clone());
    if (line.length === 0) {
      line = planFor({
        belief,
        records,
        model,
        limits: QUICK_LIMITS,
        wasAt,
        attempt,
        mayGoRound: true,
      });
    }
    if (line.length === 0) break;
    for (const move of line) if (isWon(position) || history.play(move)) break;
  }
  return { won: isWon(position), moves };
}
