import type { Result } from '../result';
import type { Deal } from '../rules/deal';
import type { Move } from '../rules/move';
import type { Ruleset } from '../rules/ruleset';
import { pulledDown, withAutoMoves, type AutoMoveMode } from './auto-move';
import { finishingLine } from './finish';
import { Play } from './play';
import { moveView, pileViews } from './position-view';
import { movesForDrag, movesForTap } from './supermoves';
import type { Frame } from './view';

/** A game played on from some move, of which nothing is saved or recorded. */
export class Practice {
  readonly play: Play;
  /** Undo goes no further back. */
  private readonly start: number;

  constructor(ruleset: Ruleset, deal: Deal, moves: readonly Move[]) {
    this.play = new Play(ruleset, deal);
    this.play.takeTurn(moves);
    this.start = this.play.cursor;
  }

  get canUndo(): boolean {
    return this.play.cursor > this.start;
  }

  /** What a drag spells, or a click on the card with this id asks for. */
  movesFor(gesture: string | number): Result<Move[]> {
    const { position } = this.play;
    return typeof gesture === 'string'
      ? movesForDrag(position, gesture)
      : movesForTap(position, gesture);
  }

  /** Makes legal moves, and the auto-moves after them. */
  make(moves: Move[], mode: AutoMoveMode): Frame[] {
    const { position, deal, history } = this.play;
    const staying = pulledDown(position.ruleset, deal, [...history.flat(), ...moves]);
    return this.film(withAutoMoves(position, mode, moves, staying), moves.length);
  }

  finish(): Frame[] {
    return this.film(finishingLine(this.play.position) ?? [], 0);
  }

  undo(): void {
    if (this.canUndo) this.play.undoTo(this.play.cursor - 1);
  }

  startAgain(): void {
    this.play.undoTo(this.start);
  }

  private film(moves: Iterable<Move>, byPlayer: number): Frame[] {
    const { position } = this.play;
    const frames: Frame[] = [];
    this.play.takeTurn(moves, (made) => {
      const { move, to } = moveView(position.ruleset.piles, made);
      const automatic = frames.length >= byPlayer;
      frames.push({ move, automatic, points: 0, pile: to ?? move, piles: pileViews(position) });
    });
    return frames;
  }
}
