import { ACE, KING, makeFace, rankOf, RANKS, SUITS } from '../../cards/card';
import { rankNamed } from '../../cards/names';
import { cardName, rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { ALL_FACES, follows } from '../relation';
import type { Sequence } from '../vocabulary';
import type { Optional, Trait } from '../facts';

const isByRankAlone = ({ suits, ranks }: Sequence) => ranks === 'same' && suits === 'any';

/** "in suit" */
export const suitRule = (suits: Sequence['suits']): Message => message('sequence-suits', { suits });

/** "down in suit", "up by twos regardless of suit" */
export function orderOf(sequence: Sequence): Message {
  const { suits, ranks, step = 1 } = sequence;
  if (isByRankAlone(sequence)) return message('sequence-equal-rank');
  return step === 1
    ? message('sequence', { ranks, suits })
    : message('sequence-by-steps', { ranks, suits, step });
}

/** A long step that does not wrap may leave nothing to go on a nine. */
const EXAMPLE_CARDS = [rankNamed('9'), ACE, KING].map((rank) => makeFace(rank, SUITS.indexOf('S')));

/** "a red eight goes on a black nine", worked out by the engine's own test. */
export function exampleOf(sequence: Sequence): Message {
  if (isByRankAlone(sequence)) return message('sequence-example-equal-rank');
  const fitOn = (card: number) => ALL_FACES.filter((face) => follows(sequence, card, face));
  const card = EXAMPLE_CARDS.find((each) => fitOn(each).length > 0) ?? EXAMPLE_CARDS[0];
  return message('sequence-example', {
    suits: sequence.suits,
    card: cardName(card),
    rank: rankName(rankOf(card)),
    fitting: [...new Set(fitOn(card).map(rankOf))].map(rankName),
  });
}

/** What happens at the ends of the ranks, where that is worth saying. */
export function wrapRule({ ranks, wrap }: Sequence): Optional {
  if (ranks === 'either')
    return message(wrap ? 'sequence-wraps-both-ways' : 'sequence-does-not-wrap');
  return wrap && message(ranks === 'down' ? 'sequence-wraps-down' : 'sequence-wraps-up');
}

export const wrapTrait = ({ ranks, wrap }: Sequence): Optional<Trait> =>
  ranks !== 'any' && {
    is: message(wrap ? 'sequence-wraps-trait' : 'sequence-does-not-wrap-trait'),
    isUsual: !wrap,
  };

/** The ranks of a one-way pile of `size` cards that starts at `first`. */
export function ranksFrom(first: number, { ranks, step = 1 }: Sequence, size: number): number[] {
  const stride = ranks === 'same' ? 0 : ranks === 'down' ? RANKS.length - step : step;
  return Array.from({ length: size }, (_, index) => (first + index * stride) % RANKS.length);
}
