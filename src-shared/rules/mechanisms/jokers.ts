import { JOKER, NO_CARD } from '../../cards/card';
import { message } from '../../messages/message';
import { atMost, goesOnlyWith, needs } from '../faults';
import { countUpTo, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { ALL_FACES } from '../relation';
import { MOVES_NO_CARD } from '../solving/assumptions';

const MOST_JOKERS = 4;

const settings = (z: Zod) => ({
  rules: {
    /** Wild cards, added to the pack. */
    jokers: countUpTo(z, MOST_JOKERS).optional(),
  },
});

/** On Golf's foundation, a joker goes on anything and anything goes on a joker. */
export const jokers: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => rules.jokers !== undefined,

  faults(rules) {
    const { stock, tableau, foundations, decks } = rules;
    return [
      decks === MOST.decks && atMost('decks', MOST.decks - 1),
      stock?.to !== 'foundation' && needs('jokers', 'stock.to = foundation'),
      foundations?.[0].base !== 'each' && needs('jokers', 'foundations.0.base = each'),
      tableau?.spaces !== 'none' && needs('jokers', 'tableau.spaces = none'),
      goesOnlyWith('jokers', rules, [
        'decks',
        'without',
        'jokers',
        'tableau',
        'foundations',
        'stock',
        'goal',
        'scoring',
      ]),
      goesOnlyWith('jokers', tableau, ['piles', 'shape', 'groups', 'spaces'], 'tableau.'),
    ];
  },

  install({ piles, foundations }) {
    const { builds } = foundations[piles.foundations[0]];
    builds.allow(NO_CARD, JOKER);
    for (const face of [...ALL_FACES, JOKER]) {
      builds.allow(face, JOKER);
      builds.allow(JOKER, face);
    }
  },

  facts: ({ jokers: count = 0 }) => ({
    setUp: { jokers: message('jokers-set-up', { count }) },
    play: { takeBack: message('jokers-rule') },
    details: { pack: message('jokers-detail') },
    traits: {
      jokers: { is: message('jokers-trait', { count }), otherwise: message('jokers-none-trait') },
    },
  }),

  solving: () => ({ promises: [...MOVES_NO_CARD, 'likePlaces', 'suitBlind', 'plainHomes'] }),
};
