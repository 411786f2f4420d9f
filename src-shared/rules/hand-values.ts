// What a row or a column of cards is worth in poker and in cribbage, whole or in part.
import { rankOf, suitOf, type Card } from '../cards/card';

/** The American table. */
export const POKER_POINTS = {
  nothing: 0,
  pair: 2,
  'two-pairs': 5,
  three: 10,
  straight: 15,
  flush: 20,
  'full-house': 25,
  four: 50,
  'straight-flush': 75,
  'royal-flush': 100,
};
export type PokerHand = keyof typeof POKER_POINTS;

export const POKER_SIZE = 5;
export const CRIBBAGE_SIZE = 4;
const JACK = 10;
/** As bits by rank: the nine from ace to five upwards, and last ten to ace. */
const ROYAL = 0b1111000000001;
const STRAIGHTS = [...Array.from({ length: 9 }, (_, low) => 0b11111 << low), ROYAL];

const rankBits = (cards: readonly Card[]) =>
  cards.reduce((bits, card) => bits | (1 << rankOf(card)), 0);

const shareSuit = (cards: readonly Card[]) =>
  cards.every((card) => suitOf(card) === suitOf(cards[0]));

function countPairs(cards: readonly Card[]): number {
  let pairs = 0;
  for (let index = 1; index < cards.length; index++) {
    for (let other = 0; other < index; other++) {
      if (rankOf(cards[index]) === rankOf(cards[other])) pairs++;
    }
  }
  return pairs;
}

/** By how many pairs can be picked out of a hand. No five cards of one deck hold exactly five. */
const BY_PAIRS = ['nothing', 'pair', 'two-pairs', 'three', 'full-house', 'four', 'four'] as const;

export function pokerHand(cards: readonly Card[]): PokerHand {
  const pairs = countPairs(cards);
  if (pairs > 0 || cards.length < POKER_SIZE) return BY_PAIRS[pairs];
  const isStraight = STRAIGHTS.includes(rankBits(cards));
  if (!shareSuit(cards)) return isStraight ? 'straight' : 'nothing';
  if (!isStraight) return 'flush';
  return rankBits(cards) === ROYAL ? 'royal-flush' : 'straight-flush';
}

// What a careful player goes on to make of an unfinished hand, by the number of its cards. These
// are rough estimates, which only steer the hints and the search.
const HOPES: Partial<Record<PokerHand, readonly number[]>> = {
  nothing: [6.5, 6, 3.2, 1.6, 0.6],
  pair: [0, 0, 10.5, 7.5, 3.6],
  'two-pairs': [0, 0, 0, 0, 14],
  three: [0, 0, 0, 24, 18],
};
const FLUSH_HOPES = [0, 0, 7.5, 10.5, 14.5];
const STRAIGHT_HOPES = [0, 0, 0.4, 1.2, 4];

export function pokerPromise(cards: readonly Card[]): number {
  const hand = pokerHand(cards);
  const hope = HOPES[hand]?.[cards.length] ?? POKER_POINTS[hand];
  if (hand !== 'nothing' || cards.length === POKER_SIZE) return hope;
  const ranks = rankBits(cards);
  const mayRun = STRAIGHTS.some((straight) => (straight & ranks) === ranks);
  return (
    Math.max(hope, shareSuit(cards) ? FLUSH_HOPES[cards.length] : 0) +
    (mayRun ? STRAIGHT_HOPES[cards.length] : 0)
  );
}

export type CribbageCount = Record<'fifteens' | 'pairs' | 'runs' | 'flush' | 'nob', number>;

/** The points of each kind. `starter` is absent until it has been turned. */
export function cribbageCount(cards: readonly Card[], starter?: Card): CribbageCount {
  const all = starter === undefined ? cards : [...cards, starter];
  const inSuit = (card: Card) => starter !== undefined && suitOf(card) === suitOf(starter);
  const isFlush = cards.length === CRIBBAGE_SIZE && shareSuit(cards);
  return {
    fifteens: 2 * waysToMake(15, all),
    pairs: 2 * countPairs(all),
    runs: runPoints(all),
    flush: isFlush ? CRIBBAGE_SIZE + Number(inSuit(cards[0])) : 0,
    nob: Number(cards.some((card) => rankOf(card) === JACK && inSuit(card))),
  };
}

export const totalOf = ({ fifteens, pairs, runs, flush, nob }: CribbageCount): number =>
  fifteens + pairs + runs + flush + nob;

/** "Two for his heels" */
export const starterPoints = (starter: Card): number => (rankOf(starter) === JACK ? 2 : 0);

function waysToMake(total: number, cards: readonly Card[], from = 0): number {
  if (total <= 0 || from === cards.length) return Number(total === 0);
  const pips = Math.min(10, rankOf(cards[from]) + 1);
  return waysToMake(total - pips, cards, from + 1) + waysToMake(total, cards, from + 1);
}

/** Five cards have room for only one stretch of three ranks. */
function runPoints(cards: readonly Card[]): number {
  let [length, ways] = [0, 1];
  for (let rank = 0; rank <= 13; rank++) {
    const count = cards.filter((card) => rankOf(card) === rank).length;
    if (count > 0) [length, ways] = [length + 1, ways * count];
    else if (length >= 3) return length * ways;
    else [length, ways] = [0, 1];
  }
  return 0;
}

const RANK_COUNT = 13;
/** A player picks where each card goes, and so does better than chance. */
const CHOICE = 1.2;
const CRIBBAGE_FLUSH_HOPES = [0, 0, 0.4, 1.4, CRIBBAGE_SIZE + 0.2];
const promises = new Map<number, number>();

function rankPromise(cards: readonly Card[], unknown: number, isChosen: boolean): number {
  if (unknown === 0) return 2 * (waysToMake(15, cards) + countPairs(cards)) + runPoints(cards);
  const ranks = cards.map(rankOf).sort((first, second) => first - second);
  const key = ranks.reduce((bits, rank) => bits * 16 + rank, 1) * 2 + Number(isChosen);
  let promise = promises.get(key);
  if (promise === undefined) {
    let sum = 0;
    for (let rank = 0; rank < RANK_COUNT; rank++) {
      sum += rankPromise([...cards, rank * 4], unknown - 1, isChosen);
    }
    // Of the cards to come, only the starter is beyond the player's choice.
    promise = (sum / RANK_COUNT) * (unknown > 1 || isChosen ? CHOICE ** (1 / unknown) : 1);
    promises.set(key, promise);
  }
  return promise;
}

/** About what an unfinished hand will score, with its starter if that is known. */
export function cribbagePromise(cards: readonly Card[], starter?: Card): number {
  const isKnown = starter !== undefined;
  if (isKnown && cards.length === CRIBBAGE_SIZE) return totalOf(cribbageCount(cards, starter));
  const all = isKnown ? [...cards, starter] : cards;
  return (
    rankPromise(all, CRIBBAGE_SIZE + 1 - all.length, isKnown) +
    (shareSuit(cards) ? CRIBBAGE_FLUSH_HOPES[cards.length] : 0)
  );
}
