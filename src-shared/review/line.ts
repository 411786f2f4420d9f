import type { Extra, Goal } from '../daily/goals';
import { Pursuit } from '../daily/pursuit';
import type { Deal } from '../rules/deal';
import { isWon } from '../rules/goal';
import { makeMove } from '../rules/make-move';
import type { Move } from '../rules/move';
import { openingPosition } from '../rules/opening';
import type { Position } from '../rules/position';
import type { Ruleset } from '../rules/ruleset';
import { shuffleIsToCome, shuffles } from '../rules/traits';
import { countUnseen } from '../solver/hints/belief';

/** A game as it was played: every move since the deal, automatic ones too. */
export interface Line {
  ruleset: Ruleset;
  deal: Deal;
  moves: readonly Move[];
  /** What its moves are judged by, if that is not a win. */
  goal?: Goal;
}

/**
 * A hard challenge takes most of a win, and is beyond the search for goals. So its moves are judged
 * by the chance of winning, as its hints are chosen.
 */
export const judgedGoal = (extra: Extra | null): Goal | undefined =>
  extra?.tier === 'quick' ? extra.goal : undefined;

/** After the first `count` moves. */
export function positionAt({ ruleset, deal, moves }: Line, count = moves.length): Position {
  const position = openingPosition(ruleset, deal);
  for (const move of moves.slice(0, count)) makeMove(position, move);
  return position;
}

export const pursuitAt = ({ ruleset, deal, moves }: Line, count = moves.length): Pursuit =>
  new Pursuit(ruleset, deal, moves.slice(0, count));

/** Here and in all of the review, to meet a line's goal is to win it. */
export const isWonAt = (line: Line, count = line.moves.length): boolean =>
  line.goal
    ? pursuitAt(line, count).progress(line.goal).state === 'met'
    : isWon(positionAt(line, count));

/** Whether luck has no further part: the player has seen every card, and none will be shuffled. */
export const isOpen = (position: Position): boolean =>
  countUnseen(position) === 0 && !shuffleIsToCome(position);

/** Whether a legal move, not yet made, would show a new card or shuffle. */
export function bringsNews(position: Position, move: Move): boolean {
  if (shuffles(position, move)) return true;
  const after = position.clone();
  makeMove(after, move);
  return countUnseen(after) < countUnseen(position);
}
