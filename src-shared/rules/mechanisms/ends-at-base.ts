import { rankOf, type Card } from '../../cards/card';
import { message } from '../../messages/message';
import { needs } from '../faults';
import { bothChecks } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import type { Check } from '../objection';
import type { Position } from '../position';
import { INDIFFERENT, MOVES_NO_CARD } from '../solving/assumptions';

const settings = (z: Zod) => ({
  tableau: {
    /** The base rank is the lowest: nothing is built on it, and no run goes on past it. */
    endsAtBase: z.boolean().optional(),
  },
});

export const endsAtBase: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau }) => Boolean(tableau?.endsAtBase),
  faults({ tableau, foundations }) {
    const field = 'tableau.endsAtBase';
    const base = foundations?.[0].base;
    return [
      tableau?.build?.ranks !== 'down' && needs(field, 'tableau.build.ranks = down'),
      base !== 'dealt' &&
        base !== 'chosen' &&
        needs(field, 'foundations.0.base = dealt', 'foundations.0.base = chosen'),
    ];
  },
  install({ piles, hooks }) {
    for (const pile of piles.tableau) {
      hooks[pile].checkTarget = bothChecks(hooks[pile].checkTarget, checkBase);
    }
  },
  facts: () => ({
    play: { lowest: message('ends-at-base-rule') },
    traits: {
      lowest: { is: message('ends-at-base-trait'), otherwise: message('ends-nowhere-trait') },
    },
  }),
  solving: () => ({
    promises: [...MOVES_NO_CARD, ...INDIFFERENT, 'plainHomes'],
    carriesNothing: isBase,
  }),
};

const isBase = (position: Position, card: Card) => rankOf(card) === position.baseRank;

function checkBase(position: Position, from: number, to: number, count: number): Check {
  if (position.height(to) > 0 && isBase(position, position.top(to))) return 'nothing-on-base';
  if (position.ruleset.groups === 'loose') return undefined;
  for (let depth = count; depth > 1; depth--) {
    if (isBase(position, position.fromTop(from, depth))) return 'run-past-base';
  }
  return undefined;
}
