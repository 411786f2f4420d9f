import { isFaceDown, isUnseen } from '../cards/card';
import { fingerprint } from '../rules/fingerprint';
import { cardsToGo } from '../rules/goal';
import { listMoves } from '../rules/legal-moves';
import { makeMove } from '../rules/make-move';
import { MoveList, type Move } from '../rules/move';
import type { Position } from '../rules/position';
import { shuffles } from '../rules/traits';

/** `stuck` is proven: no run of legal moves shows a new card or comes nearer to the goal. */
export type Prospect = 'open' | 'stuck' | 'unsure';

interface Level {
  mark: number;
  /** Where this position's moves begin in the shared list. */
  first: number;
}

/** A complete search for any progress, which can be run a little at a time. */
export class DeadEndSearch {
  private readonly position: Position;
  private readonly toGo: number;
  private readonly unseen: number;
  private readonly links: number;
  private readonly isNearer: (later: Position) => boolean;
  private readonly visited = new Set<number>();
  private readonly moves = new MoveList();
  private readonly levels: Level[] = [];
  private foundProgress = false;

  /** `isNearer` adds what counts as progress towards a challenge's own goal. */
  constructor(position: Position, isNearer: (later: Position) => boolean = () => false) {
    this.isNearer = isNearer;
    this.position = position.clone();
    this.toGo = cardsToGo(position);
    this.unseen = countUnseen(position);
    this.links = countLinks(position);
    if (this.toGo === 0) this.foundProgress = true;
    else this.enter();
  }

  get positionsSeen(): number {
    return this.visited.size;
  }

  /** Tries at most `budget` more moves. */
  advance(budget: number): Prospect {
    const { position, moves, levels } = this;
    for (let left = budget; left > 0 && !this.foundProgress; left--) {
      const level = levels.at(-1);
      if (!level) return 'stuck';
      if (moves.length === level.first) {
        levels.pop();
        continue;
      }
      position.rewind(level.mark);
      makeMove(position, moves.items[--moves.length]);
      this.enter();
    }
    return this.foundProgress ? 'open' : 'unsure';
  }

  private enter(): void {
    const { position, moves } = this;
    const key = fingerprint(position);
    if (this.visited.has(key)) return;
    this.visited.add(key);
    const level = { mark: position.mark(), first: moves.length };
    this.levels.push(level);
    listMoves(position, moves, true);
    for (let index = level.first; index < moves.length && !this.foundProgress; index++) {
      this.foundProgress = this.makesProgress(moves.items[index]);
    }
  }

  private makesProgress(move: Move): boolean {
    const { position } = this;
    if (shuffles(position, move)) return true;
    const mark = position.mark();
    makeMove(position, move);
    const isProgress =
      cardsToGo(position) < this.toGo ||
      (this.unseen > 0 && countUnseen(position) < this.unseen) ||
      countLinks(position) > this.links ||
      this.isNearer(position);
    position.rewind(mark);
    return isProgress;
  }
}

function countUnseen(position: Position): number {
  let count = 0;
  for (let pile = position.ruleset.piles.names.length - 1; pile >= 0; pile--) {
    for (let index = position.height(pile) - 1; index >= 0; index--) {
      if (isUnseen(position.cardAt(pile, index))) count++;
    }
  }
  return count;
}

/** Where only whole runs count, each card that joins one is progress, long before it goes home. */
function countLinks(position: Position): number {
  const { piles, runLink: link } = position.ruleset;
  if (!link) return 0;
  let count = 0;
  for (const pile of piles.tableau) {
    for (let index = position.height(pile) - 1; index > 0; index--) {
      const [under, over] = [position.cardAt(pile, index - 1), position.cardAt(pile, index)];
      if (!isFaceDown(under) && !isFaceDown(over) && link.allows(under, over)) count++;
    }
  }
  return count;
}
