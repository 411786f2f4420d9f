// Bare noun phrases. The sentence that nests one gives it its article, case and number.
import { message, type Message } from '../messages/message';
import { rankOf, suitOf, type Card } from './card';

// The keys that messages select on.
// prettier-ignore
const RANK_KEYS = ['ace', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'jack', 'queen', 'king'] as const;
const SUIT_KEYS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;

/** "ace" */
export const rankName = (rank: number): Message => message('rank-name', { rank: RANK_KEYS[rank] });

/** As a card prints it: "A", "10". */
export const rankIndex = (rank: number): Message =>
  message('rank-index', { rank: RANK_KEYS[rank] });

/** "hearts" */
export const suitName = (suit: number): Message => message('suit-name', { suit: SUIT_KEYS[suit] });

/** "ten of hearts", or for a card that the player can't see, "face-down card". */
export const cardName = (card: Card | null): Message =>
  card === null
    ? message('card-face-down')
    : message('card-name', { rank: RANK_KEYS[rankOf(card)], suit: SUIT_KEYS[suitOf(card)] });

export type PileKind =
  'tableau' | 'column' | 'pile' | 'foundation' | 'cell' | 'reserve' | 'waste' | 'stock';

/** "waste", "foundation 2" */
export const pileName = (kind: PileKind, number?: number): Message =>
  number === undefined
    ? message('pile-name', { kind })
    : message('pile-numbered', { kind, number });
