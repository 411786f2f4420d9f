import { message, type Message } from '#shared/messages/message';
import { oddsOf, roundedMoves, type Expectation } from '#shared/survey/expectation';

/** Only a 95% interval narrower than this earns a percentage. */
const NARROW = 0.25;

export function goodPlayLabel(expectation: Expectation): Message {
  const { share, low, high } = expectation.goodPlay;
  if (share >= 0.925) return message('good-play-band', { band: 'nearly-always' });
  if (share < 0.075) return message('good-play-band', { band: 'rarely' });
  return high - low < NARROW
    ? message('good-play-about', { percent: Math.round(share * 20) * 5 })
    : message('good-play-band', { band: oddsOf(expectation) });
}

/** How long a win takes, where that is known, and what decides it. */
export const characterOf = ({ moves, decider }: Expectation): Message[] => [
  ...(moves === undefined ? [] : [message('good-play-length', { moves: roundedMoves(moves) })]),
  message('good-play-decider', { decider }),
];

export const goodPlayAccount = ({ goodPlay: { deals, low, high } }: Expectation): Message =>
  message('good-play-account', {
    deals,
    least: Math.floor(low * 100),
    most: Math.ceil(high * 100),
  });
