import { useStock } from '../../rules/mechanisms/stock';
import { fromOf, MoveList, STOCK_MOVE, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { Budget } from '../budget';
import type { Needs } from '../evaluation/needs';
import type { Prunings } from './prunings';
import { hasCardsAtHand, Purposes, splitsAreVain } from './purposes';
import type { Successors } from './successors';
import { hasSupermoves, isSupermove, Supermoves } from './supermoves';

/** Is shown the position after a step, and the needs as they then stand. */
export type Visit = (draws: number, move: Move, needs: Needs) => void;

/** Tries the steps from a position. A step is some draws, a move or supermove, and the safe moves. */
export class Steps {
  private readonly position: Position;
  private readonly successors: Successors;
  private readonly budget: Budget;
  private readonly visit: Visit;
  private readonly purposes: Purposes | undefined;
  private readonly skipsSplits: boolean;
  private readonly supermoves: Supermoves | undefined;
  private readonly moves = new MoveList();

  constructor(
    position: Position,
    successors: Successors,
    prunings: Prunings,
    budget: Budget,
    visit: Visit,
  ) {
    const { ruleset } = position;
    this.position = position;
    this.successors = successors;
    this.budget = budget;
    this.visit = visit;
    const hasPurposes = prunings.purposes && hasCardsAtHand(ruleset);
    this.purposes = hasPurposes ? new Purposes(position) : undefined;
    this.skipsSplits = prunings.purposes && splitsAreVain(ruleset);
    this.supermoves = hasSupermoves(ruleset) ? new Supermoves(position) : undefined;
  }

  /** All but the idle ones. True if there are any of those. It may leave cards drawn. */
  tryBusy(needs: Needs, hasOnlyDrawn: boolean): boolean {
    const { successors, moves } = this;
    this.list(needs, hasOnlyDrawn);
    const plainMoves = moves.length;
    if (!(hasOnlyDrawn && successors.drawsLate)) this.supermoves?.list(moves, needs);
    let hasIdleMoves = false;
    for (let index = 0; index < moves.length; index++) {
      const move = moves.items[index];
      if (index >= plainMoves || !successors.isIdle(move, needs)) this.tryOne(0, move, needs);
      else hasIdleMoves ||= this.isOfUse(move);
    }
    const mostDraws = this.purposes?.drawsAhead ?? successors.drawsAhead();
    for (let draws = 1; draws <= mostDraws && successors.draw(moves); draws++) {
      for (let index = 0; index < moves.length; index++) {
        this.tryOne(draws, moves.items[index], needs);
      }
    }
    return hasIdleMoves;
  }

  tryIdle(needs: Needs): void {
    const { successors, moves } = this;
    this.list(needs, false);
    for (let index = 0; index < moves.length; index++) {
      const move = moves.items[index];
      if (successors.isIdle(move, needs) && this.isOfUse(move)) this.tryOne(0, move, needs);
    }
  }

  /** Makes a step that has been tried before. */
  replay(draws: number, move: Move, needs: Needs, line?: Move[]): Needs {
    for (let left = draws; left > 0; left--) {
      useStock(this.position);
      line?.push(STOCK_MOVE);
    }
    return this.take(move, needs, line)!;
  }

  private list(needs: Needs, hasOnlyDrawn: boolean): void {
    this.purposes?.read(needs);
    this.moves.length = 0;
    this.successors.list(this.moves, hasOnlyDrawn);
  }

  private isOfUse(idle: Move): boolean {
    const isSplit = this.position.ruleset.piles.roles[fromOf(idle)] === 'tableau';
    return isSplit ? !this.skipsSplits : (this.purposes?.allows(idle) ?? true);
  }

  private tryOne(draws: number, move: Move, before: Needs): void {
    const { position } = this;
    if (this.purposes?.allows(move) === false) return;
    const mark = position.mark();
    this.budget.nodes++;
    const needs = this.take(move, before);
    if (needs) this.visit(draws, move, needs);
    position.rewind(mark);
  }

  private take(move: Move, needs: Needs, line?: Move[]): Needs | undefined {
    const last = isSupermove(move) ? this.supermoves?.prepare(move, line) : move;
    return last === undefined ? undefined : this.successors.take(last, needs, line);
  }
}
