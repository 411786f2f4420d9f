// The ranks that a set of foundations runs through.
import { KING, RANKS, type FaceName, type RankName } from '../../cards/card';
import { faceNamed, isRankName, rankNamed } from '../../cards/names';
import { cardName, rankIndex, rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { chain, distinct, type Trait } from '../facts';
import type { Base, FoundationSet, Rules } from '../vocabulary';
import { orderOf, ranksFrom, suitRule } from './sequences';

export const isCardName = (base: Base): base is FaceName => base.length === 2;
export const isFixed = (base: Base): base is RankName | FaceName => base.length <= 2;

export const foundationCount = ({ foundations = [] }: Rules): number =>
  foundations.reduce((total, set) => total + set.count, 0);

export const startersDealt = ({ foundations = [] }: Rules): number =>
  foundations.reduce((total, set) => total + (set.dealt ?? 0), 0);

/** The ranks of a finished pile, where the rules fix them. */
function ranksOf(set: FoundationSet): number[] | undefined {
  if (!isFixed(set.base) || set.ranks === 'either' || set.ranks === 'any') return undefined;
  const first = rankNamed(set.base[0] as RankName);
  if (typeof set.size !== 'number') return ranksFrom(first, set, RANKS.length);
  // Without a wrap, a pile stops at the king or the ace, however much room it has.
  const stops = !set.wrap && !set.step && set.ranks !== 'same';
  const reach = set.ranks === 'up' ? RANKS.length - first : first + 1;
  return ranksFrom(first, set, stops ? Math.min(set.size, reach) : set.size);
}

/** Whether king and ace meet on the way, where no list of the ranks shows it. */
export function turnsCorner(set: FoundationSet): boolean {
  const ranks = ranksOf(set);
  if (!ranks) return Boolean(set.wrap);
  return !set.step && ranks.some((rank, index) => Math.abs(rank - ranks[index - 1]) === KING);
}

/** Piles that only collect one rank are not built at all. */
export function collectedRank({ ranks, size, base }: FoundationSet): Message | undefined {
  const collects = ranks === 'same' || size === 1;
  return collects && isRankName(base) ? rankName(rankNamed(base)) : undefined;
}

/** "up in suit, from ace to king" */
export function courseOf(set: FoundationSet): Message {
  if (set.order) return writtenCourse(set, set.order.map(rankNamed));
  const ranks = ranksOf(set);
  const order = orderOf(set);
  if (!ranks) return openCourse(order, set.base);
  if (set.step) return message('course-listed', { order, ranks: ranks.map(rankIndex) });
  const last = rankName(ranks[ranks.length - 1]);
  const course = isCardName(set.base)
    ? message('course-card-to-rank', { order, first: cardName(faceNamed(set.base)), last })
    : message('course-rank-to-rank', { order, first: rankName(ranks[0]), last });
  const times = Math.floor(ranks.length / RANKS.length);
  return times > 1 ? message('course-repeated', { course, times }) : course;
}

function writtenCourse({ suits, base }: FoundationSet, ranks: readonly number[]): Message {
  const turn = ranks.findIndex((rank, index) => rank === ranks[index - 1]);
  const isThereAndBack = ranks.every(
    (rank, index) => rank === ranks[0] + Math.min(index, ranks.length - 1 - index),
  );
  if (turn > 0 && isThereAndBack) {
    const [first, last] = [ranks[0], ranks[turn]].map(rankName);
    return message('course-there-and-back', { suits: suitRule(suits), first, last });
  }
  return message('course-written', {
    suits: suitRule(suits),
    ranks: ranks.map(rankIndex),
    isOpen: !isFixed(base),
  });
}

function openCourse(order: Message, base: Base): Message {
  if (base === 'dealt' || base === 'chosen') return message('course-from-base', { order });
  if (isCardName(base))
    return message('course-from-card', { order, card: cardName(faceNamed(base)) });
  return isRankName(base)
    ? message('course-from-rank', { order, rank: rankName(rankNamed(base)) })
    : order;
}

/** `kinds` has a phrase for each set. */
export function foundationsTrait(rules: Rules, kinds: readonly Message[]): Trait {
  const foundations = foundationCount(rules);
  const otherwise = message('foundations-none-trait');
  if (kinds.length > 4)
    return { is: message('foundations-own-starters-trait', { foundations }), otherwise };
  const unlike = distinct(kinds);
  if (unlike.length > 1) {
    const all = chain('foundations-others-trait', unlike);
    return { is: message('foundations-mixed-trait', { foundations, kinds: all }), otherwise };
  }
  const is =
    foundations === 4 * rules.decks
      ? message('foundations-trait', { kinds: unlike })
      : message('foundations-counted-trait', { foundations, kinds: unlike });
  return { is, otherwise };
}
