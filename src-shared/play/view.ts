import type { Face } from '../cards/card';
import type { Message } from '../messages/message';
import type { Tally } from '../rules/hooks';
import type { PileRole } from '../rules/piles';
import type { ScoreKind } from '../rules/scores/scorecard';

export interface CardView {
  /** Stays with the card for the whole deal, face up or down. */
  id: number;
  /** Null while the card lies face down. */
  face: Face | null;
}

/** What an empty place shows. */
export type Placeholder =
  | { kind: 'any' }
  | { kind: 'closed' }
  | { kind: 'rank'; rank: number; suit?: number }
  | { kind: 'words'; words: Message }
  /** An empty stock that can be used again. */
  | { kind: 'recycle' };

export interface PileView {
  /** As in the move notation: `t1`, `f2`, `c1`, `r1`, `w`, `s`. */
  name: string;
  role: PileRole;
  /** From bottom to top. */
  cards: CardView[];
  placeholder: Placeholder;
  /** How many of the top cards are spread to be read: the waste's packet. */
  spread?: number;
  /** How many of its top cards hold together, if they lie on others that are face up. */
  group?: number;
  /** For its plate: what cannot be read from its cards, such as the next that it takes. */
  note?: Message;
  tallies?: Tally[];
}

export interface MoveView {
  /** The notation, which is what the bridge's `play` takes. */
  move: string;
  kind: 'transfer' | 'pair' | 'set' | 'stock' | 'redeal';
  /** Pile names. A pair is listed once, and is made by picking its two piles in either order. */
  from: string | null;
  to: string | null;
  /** How many of the top cards of `from` go. */
  count: number;
  /** Only the lowest of them goes, drawn out from under the others. */
  alone?: true;
  /** For a `set`, which has no `from`: the ids of its cards, wherever in their piles they lie. */
  cards?: number[];
}

/** Of an animation: the table as it stands after a move. */
export interface Frame {
  move: string;
  /** Made by auto-move or Finish rather than by the player. */
  automatic: boolean;
  /** What the move did to the score, and the pile on which to show that. */
  points: number;
  pile: string;
  piles: PileView[];
}

/** All that is needed to draw a position and take gestures on it, without knowing the rules. */
export interface PositionView {
  piles: PileView[];
  moves: MoveView[];
  /** Runs that single moves can carry. The bridge's `play` makes those as one turn. */
  supermoves: MoveView[];
  /** Without the clock's part in it. */
  score: number;
  scoreKind: ScoreKind;
  /** Cards played since the last draw, in a game that scores runs. */
  run: number | null;
  /** Trips through the stock still to come after this one; null where it is never turned over. */
  passesLeft: number | 'unlimited' | null;
  /** Null in a game without redeals. The move is `d`. */
  redealsLeft: number | 'unlimited' | null;
  /** Where that is not cards built home: those out of the game, or also each that is drawn. */
  foundationHolds?: 'discards' | 'draws';
  /** What the player must do, while the game waits for a choice. */
  prompt?: Message;
}
