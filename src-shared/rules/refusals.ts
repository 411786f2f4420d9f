import { pileName } from '../cards/words';
import { message, type Message } from '../messages/message';
import { MECHANISMS } from './mechanisms';
import { cardCountOf, fromOf, kindOf, toOf, TRANSFER, type Move } from './move';
import type { Objection, Refusals } from './objection';
import type { Position } from './position';

const OF_ANY_TRANSFER: Refusals = {
  'no-card': ({ ruleset }, move) =>
    kindOf(move) === TRANSFER &&
    cardCountOf(move) > 1 &&
    message('refusal-too-few-cards', {
      pile: ruleset.piles.names[fromOf(move)],
      count: cardCountOf(move),
    }),
  'takes-no-cards': ({ ruleset }, move) =>
    message('refusal-takes-no-cards', { pile: pileName(ruleset.piles.roles[toOf(move)]) }),
};

const REFUSALS = [
  OF_ANY_TRANSFER,
  ...Object.values(MECHANISMS).flatMap(({ refusals }) => refusals ?? []),
];

/** One line that tells a player why a move was refused. It never names a face-down card. */
export function refusal(position: Position, move: Move, objection: Objection): Message {
  for (const refusals of REFUSALS) {
    const explained = refusals[objection]?.(position, move);
    if (explained) return explained;
  }
  return { id: `refusal-${objection}` };
}
