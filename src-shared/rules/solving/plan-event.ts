import type { Card } from '../../cards/card';
import type { Move } from '../move';
import type { PileRole } from '../piles';

/** What one move of a hint's plan does, in the terms that a player would use. */
export interface PlanEvent {
  move: Move;
  /** The lowest and the highest of the cards that move, and how many there are. */
  card: Card;
  top: Card;
  count: number;
  /** The same lowest card, with its partner in a pair. */
  cards: Card[];
  /** The one of them that comes from the waste or the stock. */
  drawnCard?: Card;
  onto?: Card;
  source?: PileRole;
  target?: PileRole;
  /** Known cards that can be played now and could not before. */
  frees: Card[];
  turnsUp: number;
  /** The pile in which a card is turned up, where piles have places that a player can count. */
  turnedIn?: { role: PileRole; pile: number };
  empties: boolean;
  isSafe: boolean;
  joinsSuit: boolean;
  shuffles: boolean;
  /** Whether it brings a card to where the goal wants it. */
  nears: boolean;
  wins: boolean;
}
