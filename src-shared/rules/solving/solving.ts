import type { Card } from '../../cards/card';
import type { Random } from '../../cards/shuffle';
import type { Message } from '../../messages/message';
import type { Move, MoveList } from '../move';
import type { PileRole } from '../piles';
import type { Position } from '../position';
import { ASSUMPTIONS, type Assumption, type Promises } from './assumptions';
import type { PlanEvent } from './plan-event';
import type { Weights } from './weights';

/** All that the solver, the hints and safe auto-move know of one mechanism in one game. */
export interface Solving {
  promises: Promises;

  // What its promises are subject to

  /** `likePlaces`: whether, for now, the order of the columns matters. */
  ordersColumns?: (position: Position) => boolean;
  /** `likePlaces`: by tableau pile, the first that is like it, where they are not all alike. */
  columnKinds?: readonly number[];
  /** `homeIsSafe`: whether taking a pile's top card now changes where other cards will fall. */
  disturbs?: (position: Position, from: number) => boolean;
  /** `homeIsSafe`: whether a finished run of `count` cards is still of use on the tableau. */
  needsRun?: (position: Position, count: number) => boolean;
  /** `homeIsSafe`: whether a move of its that is no transfer home can put a card on a foundation. */
  sendsHome?: boolean;
  /** `drawsCommute`: appends its moves of a card that a draw has shown, as `listMoves` would. */
  listDrawn?: (position: Position, from: number, moves: MoveList, distinct: boolean) => void;

  // What it has to offer. Without any of these the search is slower and the hints are plainer.

  shuffle?: Shuffle;
  /** A way to win that a search would be slow to find. It is tried again and again, and may fail. */
  tryToWin?: (trial: Trial) => void;
  /** Whether it lets nothing be built on such a card, which is then the safer to send home. */
  carriesNothing?: (position: Position, card: Card) => boolean;
  /** Whether a hint should save this move for later. */
  keepsBack?: (position: Position, move: Move) => boolean;
  /** The piles in which it buries cards for good: all but the `top` one, or leaving `nothing`. */
  keyReads?: Partial<Record<PileRole, 'top' | 'nothing'>>;
  dominantMove?: DominantMove;
  /** True only of lost positions, in a game of which all of `given` holds. */
  deadEnd?: { given: readonly Assumption[]; test: (position: Position) => boolean };
  /** Whether two cards leave together. `byRank` says that each rank has one partner rank. */
  pairing?: { match: (first: Card, second: Card) => boolean; byRank: boolean };
  /** Games of one style share their tuned weights. */
  style?: string;
  cost?: Cost;
  /** Its fair cost allows for the unseen cards. Hints go by that, and give its own reasons. */
  weighsChances?: boolean;
  /** For each place of an overlapping shape, how many rows it holds down. */
  rowsHeld?: readonly number[];
  /** Why a hint begins as it does. Undefined leaves it to the general reasons. */
  reasonForStock?: (belief: Position) => Message | undefined;
  reasonForMove?: (plan: readonly PlanEvent[], belief: Position) => Message | undefined;
}

/** Always sound: every move is tried, every card tells positions apart, and no move is safe. */
export const ASSUME_NOTHING: Solving = { promises: [] };

/** For a mechanism that only deals or keeps score. */
export const NO_PART_IN_PLAY: Solving = { promises: ASSUMPTIONS };

/** One try at a win, on a copy of the position. */
export interface Trial {
  position: Position;
  random: Random;
  /** Counts a step of thought. False once the search must stop. */
  think: () => boolean;
  /** Makes a move. False if it is illegal, the game is won, or the search must stop. */
  play: (move: Move) => boolean;
}

/** Hints plan up to a shuffle and no further. */
export interface Shuffle {
  /** Whether a legal move, not yet made, would shuffle cards. */
  isMadeBy: (position: Position, move: Move) => boolean;
  isToCome: (position: Position) => boolean;
  /** Uses up the shuffles that are left, without making them. */
  forgo: (position: Position) => void;
}

/** A legal move that is never worse than another, in a game of which all of `given` holds. */
export interface DominantMove {
  given: readonly Assumption[];
  find: (position: Position) => Move | undefined;
}

/** The solver's sight is `open`. The hints' is `fair`: to them an unseen card is a blank. */
export type Sight = 'open' | 'fair';

export type TableCost = (position: Position, weights: Weights) => number;

/** What it adds to a position's cost, for either sight or both. */
export interface Cost extends Partial<Record<Sight, TableCost>> {
  /** It stands in for the costs of the columns and of the cards still to go. */
  isWhole?: boolean;
  /** Where the hints' weights depart from the plain ones. */
  fairWeights?: Partial<Weights>;
}
