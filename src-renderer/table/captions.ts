import { rankOf, RANKS } from '#shared/cards/card';
import { rankLabel } from '#shared/cards/names';
import type { PositionView } from '#shared/play/view';
import { countOf } from '../text/format';
import type { LaidPile } from './scene';

/** The lines on a pile's plate, for what cannot be read from its cards. */
export function captionOf(
  { view, place, cards }: LaidPile,
  { passesLeft }: PositionView,
): string[] {
  const top = cards.at(-1)?.face ?? null;
  // On a face, a bare number would read as the card's value.
  const size = top === null ? String(cards.length) : countOf(cards.length, 'card');
  if (view.role === 'stock') {
    const passes = passesCaption(passesLeft, cards.length);
    if (cards.length === 0) return passes;
    if (place.spread === 'down') return [];
    const deals = place.dealSize && countOf(Math.ceil(cards.length / place.dealSize), 'deal');
    return [deals || size, ...passes];
  }
  if (place.label) {
    if (place.leaps && top !== null && cards.length < place.leaps.size) {
      return [place.label, `Next: ${rankLabel((rankOf(top) + place.leaps.by) % RANKS.length)}`];
    }
    const tucked = cards.findIndex(({ face }) => face === null);
    return tucked > 0 ? [`${place.label}: ${tucked} in`] : [place.label];
  }
  const hidesCards = place.spread === 'squared' && view.role === 'reserve' && cards.length > 1;
  return hidesCards ? [size] : [];
}

function passesCaption(passesLeft: PositionView['passesLeft'], cards: number): string[] {
  if (typeof passesLeft !== 'number') return [];
  if (passesLeft === 0) return cards > 0 ? ['Last pass'] : [];
  return [`${countOf(passesLeft, 'pass', 'passes')} left`];
}

export function redealCaption({ redealsLeft }: PositionView): string[] {
  if (redealsLeft === 'unlimited') return ['Redeal'];
  return [redealsLeft ? countOf(redealsLeft, 'redeal') : 'No redeals'];
}
