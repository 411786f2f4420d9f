import { cardsToGo } from '../../rules/goal';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { cardsUndrawn, type Request } from './request';

/** A way to go on: some draws and then a move, from the position that `parent` leads to. */
export interface Branch {
  parent: Branch | undefined;
  draws: number;
  move: Move;
  depth: number;
  cost: number;
  /** How many moves come before its first news, if it has any. */
  newsAt: number | undefined;
  /** Where its position is saved, once it has been gone on from. */
  at: number;
}

/** Less than this is no improvement, only rounding. */
export const LEAST_GAIN = 0.01;
/** Before a shuffle, nothing counts but the cards that it will leave alone. */
const CARD_BEFORE_SHUFFLE = 10;
const SHUFFLE_COST = 1000;
const MOST_TRIED = 200;

/** The branches at which a plan could stop, and which kinds of them come first. */
export class Endings {
  /** Whether any ending shows a new card or comes nearer to the goal. */
  hasProgress = false;
  private readonly request: Request;
  private readonly wins: Branch[] = [];
  private readonly reveals: Branch[] = [];
  private readonly draws: Branch[] = [];
  private readonly gains: Branch[] = [];
  /** Draws past a card of an endless stock. Coming back for it would repeat a position. */
  private readonly passes: Branch[] = [];
  /** Redeals that lead to nothing within sight. */
  private readonly lastResorts: Branch[] = [];

  constructor(request: Request) {
    this.request = request;
  }

  get hasWin(): boolean {
    return this.wins.length > 0;
  }

  addReveal(branch: Branch): void {
    this.hasProgress = true;
    this.reveals.push(branch);
  }

  /** A draw of unseen cards is worth what the position before it was. */
  addDraw(parent: Branch, draws: number, move: Move, position: Position): void {
    this.hasProgress = true;
    const isPass =
      position.ruleset.traits.stockCycles &&
      cardsUndrawn(position) === cardsUndrawn(this.request.belief);
    (isPass ? this.passes : this.draws).push({ ...parent, parent, draws, move });
  }

  addShuffle(parent: Branch, move: Move, toGo: number): void {
    this.hasProgress = true;
    const cost = SHUFFLE_COST + toGo * CARD_BEFORE_SHUFFLE + parent.depth / MOST_TRIED;
    this.draws.push({ ...parent, parent, draws: 0, move, cost });
  }

  /** For a branch that has shown no new card. */
  consider(branch: Branch, position: Position, plainCost: number): void {
    const { records, belief } = this.request;
    const toGo = cardsToGo(position);
    this.hasProgress ||= toGo < records.toGo;
    if (toGo === 0) this.wins.push(branch);
    else if (
      toGo < records.toGo ||
      plainCost < records.cost - LEAST_GAIN ||
      cardsUndrawn(position) < records.undrawn
    ) {
      this.gains.push(branch);
    } else if (position.redeals > belief.redeals && branch.parent?.depth === 0) {
      this.lastResorts.push(branch);
    }
  }

  /** Where a draw is to be had, a gain that stops short of one has only put it off. */
  *bestFirst(): Generator<Branch> {
    const { wins, reveals, draws, gains, passes, lastResorts } = this;
    const kinds =
      draws.length > 0
        ? [wins, [...reveals, ...draws], gains, passes]
        : [wins, [...reveals, ...gains], passes, lastResorts];
    for (const kind of kinds) {
      yield* kind.sort((first, second) => first.cost - second.cost).slice(0, MOST_TRIED);
    }
  }
}
