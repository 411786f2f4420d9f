// The places where a mechanism takes part in play. `compile` fills them once, so a game pays
// nothing for the mechanisms that it does not use.
import type { Card } from '../cards/card';
import type { Message } from '../messages/message';
import type { Move, MoveList } from './move';
import type { Check } from './objection';
import type { Position } from './position';

export type Effect = (position: Position) => void;
export type PileEffect = (position: Position, pile: number) => void;
export type TransferCheck = (position: Position, from: number, to: number, count: number) => Check;

/** Appends legal moves. `distinct` is as for `listMoves`. */
export type Lister = (position: Position, moves: MoveList, distinct: boolean) => void;

/** Words for the table, where this position calls for any. */
export type Prompt = (position: Position) => Message | undefined;
export type PileWords = (position: Position, pile: number) => Message | undefined;

/** A plate that counts something up: beside a pile for its row or column, or `on` its card. */
export interface Tally {
  side: 'right' | 'below' | 'on';
  lines: Message[];
  spoken: Message;
}

/** How two to four cards leave together. `piles` rise, and one that repeats gives its next card. */
export interface Together {
  check(position: Position, piles: readonly number[]): Check;
  make(position: Position, piles: readonly number[]): void;
  /** Even two such cards are no pair to the player. */
  isAlwaysSet?: boolean;
}

/** How one pile behaves. */
export interface PileHooks {
  /** Whether cards may be picked up from it, given that it has some. */
  checkSource: ((position: Position, pile: number) => Check) | undefined;
  /** Whether cards bound for it can be lifted together. A lister tries only those that can. */
  checkLift: TransferCheck | undefined;
  /** Whether it takes those cards. */
  checkTarget: TransferCheck;
  /** Makes a transfer to it, with all that follows, in place of the usual way. */
  receive: ((position: Position, from: number, to: number, count: number) => void) | undefined;
  /** Cards have been played to it, and their source has yet to settle. */
  onArrival: PileEffect | undefined;
  onEmptied: PileEffect | undefined;
  /** What its empty place shows: whether such a card belongs there, wherever it may lie. */
  wants: (position: Position, pile: number, card: Card) => boolean;
  /** A word for its empty place, where no single card says what goes there. */
  sign: PileWords | undefined;
  /** A line for its plate, such as the card that it takes next. */
  note: PileWords | undefined;
  tallies: ((position: Position, pile: number) => Tally[]) | undefined;
  /** How many of its top cards are spread to be read. */
  spread: ((position: Position) => number) | undefined;
}

/** A state of the game that rules out moves which would otherwise be legal. */
export interface Gate {
  isShut(position: Position): boolean;
  /** Asked only while it is shut. */
  check(position: Position, move: Move): Check;
}

/** A move that names no pile. */
export interface Action {
  check: (position: Position) => Check;
  make: Effect;
}

export interface StockUse extends Action {
  /** The usual `make` deals while the stock has cards, and then turns the `spent` piles over. */
  deal: Effect;
  spent: readonly number[];
  turnOver: Effect;
}

/** The first objection of the two. */
export const bothChecks = <Args extends unknown[]>(
  first: ((...args: Args) => Check) | undefined,
  second: (...args: Args) => Check,
): ((...args: Args) => Check) => (first ? (...args) => first(...args) ?? second(...args) : second);

export const bothEffects = (first: PileEffect | undefined, second: PileEffect): PileEffect =>
  first
    ? (position, pile) => {
        first(position, pile);
        second(position, pile);
      }
    : second;
