import type { Deal } from '../rules/deal';
import { makeMove } from '../rules/make-move';
import type { Move } from '../rules/move';
import { openingPosition } from '../rules/opening';
import type { Ruleset } from '../rules/ruleset';

/** The game's own score after legal moves from its deal, with no clock and no undo. */
export function scoreAfter(ruleset: Ruleset, deal: Deal, moves: readonly Move[]): number {
  const position = openingPosition(ruleset, deal);
  let card = ruleset.score.open(position);
  for (const move of moves) {
    makeMove(position, move);
    card = ruleset.score.after(card, position, move);
  }
  return card.score;
}
