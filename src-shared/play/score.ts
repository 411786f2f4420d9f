import type { Deal } from '../rules/deal';
import { makeMove } from '../rules/make-move';
import type { Move } from '../rules/move';
import { openingPosition } from '../rules/opening';
import type { Ruleset } from '../rules/ruleset';
import type { ScoreKind } from '../rules/scores/scorecard';
import { clockPoints } from '../rules/scores/standard';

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

export const isBetterScore = (kind: ScoreKind, score: number, than: number): boolean =>
  kind === 'strokes' ? score < than : score > than;

/** A standard score with the clock's penalty and bonus. */
export function timedScore(score: number, elapsedMs: number, won: boolean): number {
  const { penalty, bonus } = clockPoints(score, elapsedMs, won);
  return score - penalty + bonus;
}
