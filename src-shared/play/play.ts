import { succeed, type Result } from '../result';
import type { Deal } from '../rules/deal';
import { makeMove } from '../rules/make-move';
import type { Move } from '../rules/move';
import { formatMove } from '../rules/notation';
import { openingPosition } from '../rules/opening';
import type { Position } from '../rules/position';
import { playLine } from '../rules/read-move';
import type { Ruleset } from '../rules/ruleset';
import type { Scorecard } from '../rules/scores/scorecard';

/** One deal being played. A turn is a move with its auto-moves: what one undo takes back. */
export class Play {
  readonly deal: Deal;
  readonly position: Position;
  /** Those from `cursor` on have been undone, and can be redone. */
  private readonly turns: Move[][] = [];
  /** How things stood before each turn that is in force. */
  private readonly marks: { mark: number; card: Scorecard }[] = [];
  private card: Scorecard;

  constructor(ruleset: Ruleset, deal: Deal) {
    this.deal = deal;
    this.position = openingPosition(ruleset, deal);
    this.card = ruleset.score.open(this.position);
  }

  /** Replays what `spellTurns` wrote, checking every move. */
  static restore(
    ruleset: Ruleset,
    deal: Deal,
    turns: readonly string[],
    cursor: number,
  ): Result<Play> {
    const play = new Play(ruleset, deal);
    for (const turn of turns) {
      play.marks.push(play.mark());
      const moves = playLine(play.position, turn.split(' '), (move) => play.score(move));
      if (!moves.ok) return moves;
      play.turns.push(moves.value);
    }
    play.undoTo(cursor);
    return succeed(play);
  }

  /** How many turns are in force. */
  get cursor(): number {
    return this.marks.length;
  }

  /** Of the moves in force, with no clock and no charge for undos. */
  get scorecard(): Scorecard {
    return this.card;
  }

  get canRedo(): boolean {
    return this.cursor < this.turns.length;
  }

  /** What Redo would make. */
  get nextTurn(): readonly Move[] | undefined {
    return this.turns.at(this.cursor);
  }

  /** The turns in force, from the deal on. */
  get history(): readonly (readonly Move[])[] {
    return this.turns.slice(0, this.cursor);
  }

  /**
   * Makes legal moves as one turn. `moves` is read lazily, so each may depend on the position that
   * the one before left. Returns whether there were any.
   */
  takeTurn(moves: Iterable<Move>, afterMove?: (move: Move) => void): boolean {
    const mark = this.mark();
    const turn = this.make(moves, afterMove);
    if (turn.length === 0) return false;
    this.turns.splice(this.cursor, Infinity, turn);
    this.marks.push(mark);
    return true;
  }

  /** Makes one turn of the last two, which must both be in force with nothing to redo. */
  joinLastTurns(): void {
    this.turns.push(this.turns.splice(-2).flat());
    this.marks.pop();
  }

  undoTo(cursor: number): void {
    if (cursor >= this.cursor) return;
    const [{ mark, card }] = this.marks.splice(cursor);
    this.position.rewind(mark);
    this.card = card;
  }

  redo(afterMove?: (move: Move) => void): void {
    const turn = this.turns[this.cursor];
    this.marks.push(this.mark());
    this.make(turn, afterMove);
  }

  /** Every turn, undone ones too, as its moves with spaces between. */
  spellTurns(): string[] {
    const { piles } = this.position.ruleset;
    return this.turns.map((turn) => turn.map((move) => formatMove(piles, move)).join(' '));
  }

  private mark() {
    return { mark: this.position.mark(), card: this.card };
  }

  private score(move: Move): void {
    this.card = this.position.ruleset.score.after(this.card, this.position, move);
  }

  private make(moves: Iterable<Move>, afterMove?: (move: Move) => void): Move[] {
    const made: Move[] = [];
    for (const move of moves) {
      makeMove(this.position, move);
      this.score(move);
      made.push(move);
      afterMove?.(move);
    }
    return made;
  }
}
