import type { Random } from '../../cards/shuffle';
import { isWon } from '../../rules/goal';
import { checkMove } from '../../rules/legal-moves';
import { makeMove } from '../../rules/make-move';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { Budget } from '../budget';
import { UNKNOWN, type Finding } from '../solution';

/** Lets each mechanism that knows a way to win try it once. The engine checks every move. */
export function makeTrials(start: Position, budget: Budget, random: Random): Finding {
  for (const tryToWin of start.ruleset.traits.trials) {
    const position = start.clone();
    const moves: Move[] = [];
    const think = () => {
      budget.nodes++;
      return !budget.isSpent();
    };
    const play = (move: Move) => {
      if (isWon(position) || !think() || checkMove(position, move)) return false;
      makeMove(position, move);
      position.forget();
      moves.push(move);
      return true;
    };
    tryToWin({ position, random, think, play });
    if (isWon(position)) return { verdict: 'winnable', moves };
  }
  return UNKNOWN;
}
