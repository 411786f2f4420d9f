export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;
export type RankName = (typeof RANKS)[number];
export type SuitName = (typeof SUITS)[number];
export type FaceName = `${RankName}${SuitName}`;

/** What is printed on a card: rank * 4 + suit, from 0 (ace of clubs) to 51 (king of spades). */
export type Face = number;

/**
 * A card on the table, in 16 bits: its face, whether it lies face down, whether the player has
 * yet to see it, and an id. The id is its place in the opening deal, so it gives nothing away.
 */
export type Card = number;

export const FACE_COUNT = 52;
/** The one face beyond the deck's. Its rank and suit mean nothing. */
export const JOKER: Face = FACE_COUNT;
export const ACE = 0;
export const KING = 12;
export const NO_CARD = -1;

export const FACE_MASK = 63;
export const FACE_DOWN = 64;
export const UNSEEN = 128;
const ID_SHIFT = 8;

export const makeFace = (rank: number, suit: number): Face => rank * 4 + suit;
export const makeCard = (id: number, face: Face): Card => (id << ID_SHIFT) | face;

// Each of these takes a card or a bare face.
export const faceOf = (card: Card): Face => card & FACE_MASK;
export const rankOf = (card: Card): number => (card & FACE_MASK) >> 2;
export const suitOf = (card: Card): number => card & 3;
export const isRed = (card: Card): boolean => ((card + 1) & 2) !== 0;

export const idOf = (card: Card): number => card >> ID_SHIFT;
export const isFaceDown = (card: Card): boolean => (card & FACE_DOWN) !== 0;
export const isUnseen = (card: Card): boolean => (card & UNSEEN) !== 0;
export const turnedUp = (card: Card): Card => card & ~(FACE_DOWN | UNSEEN);
export const turnedDown = (card: Card): Card => card | FACE_DOWN;
