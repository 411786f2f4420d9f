import {
  faceOf,
  JOKER,
  makeFace,
  rankOf,
  RANKS,
  suitOf,
  SUITS,
  type Card,
  type Face,
  type FaceName,
  type RankName,
  type SuitName,
} from './card';

export const rankNamed = (name: RankName): number => RANKS.indexOf(name);
export const faceNamed = (name: FaceName): Face =>
  makeFace(rankNamed(name[0] as RankName), SUITS.indexOf(name[1] as SuitName));

const JOKER_NAME = 'JK';

/** "TH" */
export const faceName = (card: Card): FaceName | typeof JOKER_NAME =>
  faceOf(card) === JOKER ? JOKER_NAME : `${RANKS[rankOf(card)]}${SUITS[suitOf(card)]}`;

/** The names of a deck's 52 cards, by face. */
export const FACE_NAMES = RANKS.flatMap((rank) => SUITS.map((suit): FaceName => `${rank}${suit}`));

/** Forgives lower case, surrounding spaces and "10H" for "TH". */
export function parseFace(text: string): Face | undefined {
  const name = text.trim().toUpperCase().replace(/^10/, 'T');
  if (name === JOKER_NAME) return JOKER;
  return /^[A2-9TJQK][CDHS]$/.test(name) ? faceNamed(name as FaceName) : undefined;
}

export const isRankName = (text: string): text is RankName => RANKS.includes(text as RankName);
