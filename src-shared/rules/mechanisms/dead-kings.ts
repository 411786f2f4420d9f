import { KING, rankOf } from '../../cards/card';
import { message } from '../../messages/message';
import { needs } from '../faults';
import { bothChecks } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import type { Check } from '../objection';
import type { Position } from '../position';
import { INDIFFERENT, MOVES_NO_CARD } from '../solving/assumptions';
import { setFaults } from './foundations';

const settings = (z: Zod) => ({
  foundations: {
    /** Nothing may be played from the tableau onto a king. */
    deadKings: z.boolean().optional(),
  },
});

export const deadKings: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ foundations = [] }) => foundations.some((set) => set.deadKings),
  faults: (rules) =>
    setFaults(rules, (set, at) => [
      set.deadKings && set.ranks !== 'either' && needs(`${at}.deadKings`, `${at}.ranks = either`),
    ]),
  install({ foundations }) {
    for (const foundation of new Set(foundations)) {
      if (foundation?.set.deadKings)
        foundation.checkCard = bothChecks(foundation.checkCard, checkKing);
    }
  },
  facts: () => ({
    special: { foundations: message('foundations-dead-kings') },
    details: { foundations: message('foundations-dead-kings-detail') },
    traits: {
      kings: {
        is: message('foundations-dead-kings-trait'),
        otherwise: message('foundations-live-kings-trait'),
      },
    },
  }),
  solving: () => ({
    promises: [...MOVES_NO_CARD, ...INDIFFERENT, 'plainHomes'],
  }),
};

const checkKing = (position: Position, to: number): Check =>
  rankOf(position.top(to)) === KING ? 'dead-king' : undefined;
