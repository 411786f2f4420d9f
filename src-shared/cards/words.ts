// Bare noun phrases. The sentence that nests one gives it its article, case and number.
import { message, type Message } from '../messages/message';
import { faceOf, isRed, JOKER, rankOf, suitOf, type Card, type Face } from './card';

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
    : faceOf(card) === JOKER
      ? message('card-joker')
      : message('card-name', { rank: RANK_KEYS[rankOf(card)], suit: SUIT_KEYS[suitOf(card)] });

/** "five", "five or seven" */
export const eitherRank = ([rank, other]: readonly number[]): Message =>
  other === undefined
    ? rankName(rank)
    : message('rank-either', { rank: RANK_KEYS[rank], other: rankName(other) });

/** The cards that a pile would take, with their article: "a red six", "the five or seven of clubs". */
export function wantedCards(faces: readonly Face[]): Message {
  const distinctRanks = [...new Set(faces.map(rankOf))];
  const suits = [...new Set(faces.map(suitOf))].map(suitName);
  if (distinctRanks.length > 2) return message('wanted-of-suits', { suits });
  const ranks = eitherRank(distinctRanks);
  switch (suits.length) {
    case 1:
      return message('wanted-in-suit', { ranks, suit: suits[0] });
    case 2:
      return message('wanted-in-colour', { ranks, colour: isRed(faces[0]) ? 'red' : 'black' });
    case 3:
      return message('wanted-in-other-suit', { ranks });
    default:
      return message('wanted-in-any-suit', { ranks });
  }
}

export type PileKind =
  'tableau' | 'column' | 'pile' | 'foundation' | 'cell' | 'reserve' | 'waste' | 'stock';

/** "waste", "foundation 2" */
export const pileName = (kind: PileKind, number?: number): Message =>
  number === undefined
    ? message('pile-name', { kind })
    : message('pile-numbered', { kind, number });
