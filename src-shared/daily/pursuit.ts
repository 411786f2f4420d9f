import { faceOf, type Face, type FaceName } from '../cards/card';
import { faceNamed } from '../cards/names';
import type { Deal } from '../rules/deal';
import { cardsHome, cardsToGo, isWon } from '../rules/goal';
import { makeMove } from '../rules/make-move';
import { STOCK_MOVE, type Move } from '../rules/move';
import { openingPosition } from '../rules/opening';
import type { Position } from '../rules/position';
import type { Ruleset } from '../rules/ruleset';
import type { Scorecard } from '../rules/scores/scorecard';
import type { Goal, GoalProgress } from './goals';

/** What a line of moves has come to, as far as any goal asks. */
export class Pursuit {
  readonly position: Position;
  readonly opening: Position;
  moves = 0;
  /** The pass that is under way. The position counts passes only where the rules limit them. */
  passes = 1;
  /** Moves since the last draw. */
  run = 0;
  private scorecard: Scorecard;

  constructor(ruleset: Ruleset, deal: Deal, moves: readonly Move[] = []) {
    this.position = openingPosition(ruleset, deal);
    this.opening = this.position.clone();
    this.scorecard = ruleset.score.open(this.position);
    for (const move of moves) this.make(move);
  }

  /** With no clock and no undo. */
  get score(): number {
    return this.scorecard.score;
  }

  make(move: Move): void {
    const { position } = this;
    const isDraw = move === STOCK_MOVE;
    if (isDraw && position.height(position.ruleset.piles.stock) === 0) this.passes++;
    this.run = isDraw ? 0 : this.run + 1;
    this.moves++;
    makeMove(position, move);
    this.scorecard = position.ruleset.score.after(this.scorecard, position, move);
  }

  /** Gives the way back to this point, for a search. */
  mark(): () => void {
    const { position, moves, passes, run, scorecard } = this;
    const mark = position.mark();
    return () => {
      position.rewind(mark);
      this.moves = moves;
      this.passes = passes;
      this.run = run;
      this.scorecard = scorecard;
    };
  }

  progress(goal: Goal): GoalProgress {
    const { isBeyondReach, ...count } = this.count(goal);
    if (isBeyondReach) return { ...count, state: 'lost' };
    if (count.done >= count.needed) return { ...count, state: 'met' };
    return { ...count, state: isWon(this.position) ? 'lost' : 'open' };
  }

  /** Tells a later position that is nearer to the goal, although it may be no nearer to a win. */
  nearerTest(goal: Goal): (later: Position) => boolean {
    const measure = (position: Position) =>
      goal.kind === 'free' ? -cardsOver(position, goal.card) : cardsHome(position);
    const now = measure(this.position);
    return (later) => measure(later) > now;
  }

  private count(goal: Goal): Omit<GoalProgress, 'state'> & { isBeyondReach?: boolean } {
    const { position } = this;
    switch (goal.kind) {
      case 'cards': {
        const home = goal.cards.filter((card) => isHome(position, card));
        return { done: home.length, needed: goal.cards.length, home };
      }
      case 'free': {
        const left = cardsOver(position, goal.card);
        const needed = Math.max(left, cardsOver(this.opening, goal.card));
        return { done: needed - left, needed };
      }
      case 'score':
        return { done: this.score, needed: goal.score };
      case 'run': {
        const isBeyondReach = this.run + cardsToGo(position) < goal.cards;
        return { done: this.run, needed: goal.cards, isBeyondReach };
      }
      case 'moves':
      case 'passes': {
        const done = cardsHome(position);
        const needed = goal.cards ?? position.ruleset.pack.length;
        if (goal.kind === 'passes')
          return { done, needed, used: this.passes, isBeyondReach: this.passes > goal.passes };
        // In the games that have this goal, each card takes a move of its own to go home.
        const isBeyondReach = this.moves + needed - done > goal.moves;
        return { done, needed, used: this.moves, isBeyondReach };
      }
    }
  }
}

function isHome(position: Position, name: FaceName): boolean {
  const face = faceNamed(name);
  return position.ruleset.piles.foundations.some((pile) => indexOf(position, pile, face) >= 0);
}

/** A search asks at every move, so this copies no pile. */
function indexOf(position: Position, pile: number, face: Face): number {
  for (let index = 0; index < position.height(pile); index++) {
    if (faceOf(position.cardAt(pile, index)) === face) return index;
  }
  return -1;
}

/** How many cards must move before this one is free. None, once it has left the tableau. */
export function cardsOver(position: Position, name: FaceName): number {
  const { piles, covers } = position.ruleset;
  const face = faceNamed(name);
  for (const pile of piles.tableau) {
    const index = indexOf(position, pile, face);
    if (index < 0) continue;
    const places = new Set(covers?.[pile]);
    for (const place of places) for (const next of covers![place]) places.add(next);
    return position.height(pile) - 1 - index + position.countIn([...places]);
  }
  return 0;
}
