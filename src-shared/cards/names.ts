import { makeFace, rankOf, RANKS, suitOf, SUITS } from './card';
import type { Card, Face, FaceName, RankName, SuitName } from './card';

const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUIT_WORDS = ['clubs', 'diamonds', 'hearts', 'spades'];

export const rankNamed = (name: RankName): number => RANKS.indexOf(name);
export const faceNamed = (name: FaceName): Face =>
  makeFace(rankNamed(name[0] as RankName), SUITS.indexOf(name[1] as SuitName));

/** "TH" */
export const faceName = (card: Card): FaceName => `${RANKS[rankOf(card)]}${SUITS[suitOf(card)]}`;

/** Forgives lower case, surrounding spaces and "10H" for "TH". */
export function parseFace(text: string): Face | undefined {
  const name = text.trim().toUpperCase().replace(/^10/, 'T');
  return /^[A2-9TJQK][CDHS]$/.test(name) ? faceNamed(name as FaceName) : undefined;
}

export const rankWord = (rank: number): string => RANK_WORDS[rank];
export const suitWord = (suit: number): string => SUIT_WORDS[suit];

/** "ten of hearts" */
export const cardWords = (card: Card): string =>
  `${rankWord(rankOf(card))} of ${suitWord(suitOf(card))}`;

/** "an ace", "a red eight" */
export const withArticle = (words: string): string =>
  `${/^[aeiou]/.test(words) ? 'an' : 'a'} ${words}`;

/** As a card prints it. */
export const rankLabel = (rank: number): string => RANKS[rank].replace('T', '10');

export const isRankName = (text: string): text is RankName => RANKS.includes(text as RankName);
