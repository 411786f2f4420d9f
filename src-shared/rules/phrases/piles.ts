// How a row of piles is dealt, for the tableau and the reserve alike.
import { message, type Message } from '../../messages/message';
import type { PileDeal } from '../vocabulary';

const hiddenIn = (pile: PileDeal) => pile.replaceAll('u', '').length;
const allEqual = (values: readonly number[]) => new Set(values).size <= 1;

export const cardsIn = (deals: readonly PileDeal[] = []): number => deals.join('').length;
export const hasHiddenCards = (deals: readonly PileDeal[] = []): boolean =>
  deals.some((pile) => pile.includes('d'));

/** Where a row falls into two stretches of equal values, the length of the first. */
function splitPoint(values: readonly number[]): number | undefined {
  const split = values.findIndex((value) => value !== values[0]);
  return split > 0 && allEqual(values.slice(split)) ? split : undefined;
}

/** "seven piles rising from one card to seven" */
export function pileSizes(deals: readonly PileDeal[]): Message {
  const sizes = deals.map((pile) => pile.length);
  const [piles, cards, last] = [sizes.length, sizes[0], sizes[sizes.length - 1]];
  if (allEqual(sizes)) {
    if (cards === 0) return message('piles-empty', { piles });
    if (cards === 1 && piles === 1) return message('piles-single-card');
    return message('piles-equal', { piles, cards });
  }
  const split = splitPoint(sizes);
  if (split) {
    const first = pileSizes(deals.slice(0, split));
    return last < 2
      ? message('piles-two-kinds', { first, rest: pileSizes(deals.slice(split)) })
      : message('piles-two-sizes', { first, piles: piles - split, cards: last });
  }
  const slope = Math.sign(last - cards);
  return sizes.every((size, index) => size === cards + index * slope)
    ? message(slope > 0 ? 'piles-rising' : 'piles-falling', { piles, cards, last })
    : message('piles-listed', { piles, sizes, last });
}

/** "only the top card of each pile face up". Undefined where nothing is dealt. */
export function pileFaces(deals: readonly PileDeal[]): Message | undefined {
  if (cardsIn(deals) === 0) return undefined;
  if (!hasHiddenCards(deals))
    return message(cardsIn(deals) === 1 ? 'faces-single-up' : 'faces-all-up');
  const isOnePile = deals.length === 1;
  if (deals.some((pile) => pile.includes('ud'))) return message('faces-alternate', { isOnePile });
  const cards = Math.max(...deals.map((pile) => pile.length - hiddenIn(pile)));
  const showsTops = deals.every((pile) => hiddenIn(pile) === Math.max(0, pile.length - cards));
  // "The top eight are face up" is a poor way to say that a few piles hide a card.
  const mostHide = deals.filter((pile) => pile.includes('d')).length >= deals.length / 2;
  return showsTops && mostHide
    ? message('faces-top-up', { cards, isOnePile })
    : hiddenCards(deals.map(hiddenIn));
}

function hiddenCards(counts: readonly number[]): Message {
  const [first, last] = [counts[0], counts[counts.length - 1]];
  if (allEqual(counts)) return message('faces-bottom-down', { cards: first });
  const split = splitPoint(counts);
  if (split && last === 0) return message('faces-first-piles-down', { cards: first, piles: split });
  if (split && first === 0) {
    return message('faces-last-piles-down', { cards: last, piles: counts.length - split });
  }
  return message('faces-listed-down', { counts });
}

/** "seven piles of four cards, all face up" */
export function withFaces(layout: Message, faces: Message | undefined): Message {
  if (!faces) return layout;
  return faces.id === 'faces-all-up'
    ? message('piles-all-face-up', { layout })
    : message('piles-with-faces', { layout, faces });
}
