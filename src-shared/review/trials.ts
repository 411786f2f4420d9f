import { seededRandom } from '../cards/shuffle';
import type { Goal } from '../daily/goals';
import type { Pursuit } from '../daily/pursuit';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import { beliefOf, Guesser } from '../solver/hints/belief';
import { paceOf } from '../solver/hints/win-finder';
import type { Finding } from '../solver/solution';
import { solve } from '../solver/solve';
import { seekGoal } from './goals/seek-goal';
import { pursuitAt, type Line } from './line';

/** Searches one position of a game over numbered guesses at its unseen cards. */
export class Trials {
  readonly belief: Position;
  private readonly pursuit: Pursuit;
  private readonly goal: Goal | undefined;
  private readonly guesser: Guesser;
  private readonly guesses: Uint8Array[] = [];

  /** Positions with the same cards unseen get the same guesses, so that their results compare. */
  constructor(line: Line, at: number, salt: number) {
    this.pursuit = pursuitAt(line, at);
    this.goal = line.goal;
    this.belief = beliefOf(this.pursuit.position);
    this.guesser = new Guesser(this.belief, seededRandom(salt));
  }

  /** A win that it finds begins with `start`. */
  run(guess: number, start: readonly Move[], maxNodes: number): Finding {
    const { pursuit, goal, guesses } = this;
    while (guesses.length <= guess) {
      const bytes = new Uint8Array(this.belief.savedSize);
      this.guesser.next().save(bytes, 0);
      guesses.push(bytes);
    }
    pursuit.position.load(guesses[guess], 0);
    const back = pursuit.mark();
    for (const move of start) pursuit.make(move);
    const { verdict, moves } = goal
      ? seekGoal(pursuit, goal, maxNodes)
      : solve(pursuit.position, {
          maxNodes: Math.ceil(maxNodes * paceOf(this.belief.ruleset)),
          shorten: false,
        });
    back();
    return { verdict, moves: [...start, ...moves] };
  }

  /** The move with which searches most often win those guesses. */
  favourite(guesses: readonly number[], maxNodes: number): Move | undefined {
    const firsts = guesses.flatMap((guess) => this.run(guess, [], maxNodes).moves.slice(0, 1));
    const countOf = (move: Move) => firsts.filter((each) => each === move).length;
    return firsts.toSorted((one, other) => countOf(other) - countOf(one)).at(0);
  }
}

export const guessesUpTo = (count: number): number[] => [...Array(count).keys()];
