import { makeFace, rankOf, RANKS, suitOf, SUITS } from './card';
import type { Card, Face, FaceName, RankName, SuitName } from './card';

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

export const isRankName = (text: string): text is RankName => RANKS.includes(text as RankName);
