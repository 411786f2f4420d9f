// What is written on a place. One that holds no pile is the place to click for a redeal.
import { message, type Message, type Text } from '../messages/message';
import type { PileView, Placeholder, PositionView } from '../play/view';
import type { PileStyle } from './blocks';

/** What an empty place shows. */
export type Sign = Placeholder;

/** The lines on a pile's plate, for what cannot be read from its cards. */
export interface Caption {
  /** How many cards it holds. It stands first, and apart because speech counts them anyway. */
  size?: Message;
  notes: Text[];
}

export function signOf({ sign }: PileStyle, pile: PileView | undefined, view: PositionView): Sign {
  if (sign) return { kind: 'words', words: sign };
  return pile?.placeholder ?? { kind: view.redealsLeft ? 'recycle' : 'closed' };
}

export function captionOf(
  place: PileStyle,
  pile: PileView | undefined,
  view: PositionView,
): Caption {
  if (!pile) return { notes: [redealCaption(view)] };
  const { cards, role } = pile;
  const count = cards.length;
  const top = cards.at(-1)?.face ?? null;
  // On a face, a bare number would read as the card's value.
  const size = message(top === null ? 'caption-count' : 'caption-cards', { count });
  if (role === 'stock') {
    const notes = passesCaption(view, count);
    if (count === 0) return { notes };
    if (place.spread === 'down') return { notes: [] };
    if (!place.dealSize) return { size, notes };
    const rows = Math.max(1, Math.ceil((count - (place.spare ?? 0)) / place.dealSize));
    const deals = message('caption-deals', { count: rows });
    return { notes: [deals, ...notes] };
  }
  const { label } = place;
  const notes = pile.note ? [pile.note] : [];
  if (!label) {
    const hidesCards = place.spread === 'squared' && role === 'reserve' && count > 1;
    return hidesCards ? { size, notes } : { notes };
  }

  const tucked = cards.findIndex(({ face }) => face === null);
  return {
    notes: [tucked > 0 ? message('caption-tucked', { label, count: tucked }) : label, ...notes],
  };
}

/** The place that holds no pile, for screen readers. */
export const describeButton = (view: PositionView): Message =>
  message('speech-redeal', { caption: redealCaption(view) });

function passesCaption({ passesLeft }: PositionView, cards: number): Message[] {
  if (typeof passesLeft !== 'number') return [];
  if (passesLeft === 0) return cards > 0 ? [message('caption-last-pass')] : [];
  return [message('caption-passes', { count: passesLeft })];
}

const redealCaption = ({ redealsLeft }: PositionView): Message =>
  redealsLeft === 'unlimited'
    ? message('caption-redeal')
    : message('caption-redeals', { count: redealsLeft ?? 0 });
