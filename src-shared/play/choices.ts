import { numberedDeal } from '../rules/deal';
import { legalMoves } from '../rules/legal-moves';
import { makeMove } from '../rules/make-move';
import { openingPosition } from '../rules/opening';
import { compile } from '../rules/ruleset';
import type { Rules } from '../rules/vocabulary';

const DEALS_TRIED = 10;
/** A stock may be turned for ever. */
const MOST_MOVES = 200;

/** Whether a player ever has two moves to choose from, as far as playing a few deals shows. */
export function offersChoices(rules: Rules): boolean {
  const ruleset = compile(rules);
  for (let deal = 1; deal <= DEALS_TRIED; deal++) {
    const position = openingPosition(ruleset, numberedDeal(ruleset, deal));
    for (let made = 0; made < MOST_MOVES; made++) {
      const moves = legalMoves(position);
      if (moves.length > 1) return true;
      if (moves.length === 0) break;
      makeMove(position, moves[0]);
    }
  }
  return false;
}
