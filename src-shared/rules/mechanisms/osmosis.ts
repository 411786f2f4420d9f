import { rankOf, type Card } from '../../cards/card';
import { message } from '../../messages/message';
import { excludes, goesOnlyWith, needs } from '../faults';
import { bothChecks } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import type { Check } from '../objection';
import { foundationsTrait } from '../phrases/courses';
import type { Position } from '../position';
import { MOVES_NO_CARD } from '../solving/assumptions';
import { noRowOrderClears } from '../solving/row-order';
import { faceUpCards } from '../table-plan';
import { checkHomeCard, setFaults } from './foundations';

const settings = (z: Zod) => ({
  foundations: {
    /** The piles start in order, and each takes only ranks that the one before it holds. */
    osmosis: z.boolean().optional(),
  },
});

const SHAPE = { count: 4, suits: 'suit', ranks: 'any' } as const;
const FROM_DEALT_BASE = { ...SHAPE, base: 'dealt', dealt: 1 } as const;

export const osmosis: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ foundations = [] }) => foundations.some((set) => set.osmosis),
  faults: (rules) =>
    setFaults(rules, (set, at) => [
      ...Object.entries(set.base === 'chosen' ? SHAPE : FROM_DEALT_BASE).map(
        ([key, value]) =>
          set[key as keyof typeof FROM_DEALT_BASE] !== value &&
          needs(`${at}.osmosis`, `${at}.${key} = ${value}`),
      ),
      goesOnlyWith(
        `${at}.osmosis`,
        set,
        ['count', 'base', 'suits', 'ranks', 'dealt', 'osmosis'],
        `${at}.`,
      ),
      rules.takeBack && excludes(`${at}.osmosis`, 'takeBack'),
    ]),
  install({ piles, foundations }) {
    const foundation = foundations[piles.foundations[0]];
    foundation.isOrdered = true;
    foundation.checkCard = bothChecks(foundation.checkCard, checkFollower);
  },
  layout({ looks, tall }, { piles }) {
    tall.push('foundations');
    for (const pile of piles.foundations)
      looks[pile] = { spread: 'right', length: faceUpCards(13) };
  },
  facts: (rules) => ({
    play: { leaving: [message('osmosis-first'), message('osmosis-others')] },
    gist: { leaving: message('osmosis-gist') },
    traits: { foundations: foundationsTrait(rules, [message('osmosis-kind')]) },
  }),
  solving: ({ tableau, goal, decks, suits, without, jokers }) => ({
    promises: [
      ...MOVES_NO_CARD,
      'likePlaces',
      'drawsCommute',
      // Which cards a column still needs is judged by foundations that go rank by rank.
      ...(tableau?.build ? [] : (['homeIsSafe', 'plainHomes'] as const)),
    ],
    disturbs: wouldChooseRow,
    deadEnd:
      tableau?.spaces === 'none' &&
      goal === 'all-home' &&
      decks === 1 &&
      !(suits ?? without ?? jokers)
        ? { given: ['plainHomes', 'plainMoves', 'onlyBuilds'], test: noRowOrderClears }
        : undefined,
  }),
};

/** The suit that starts a row holds back every suit that starts a later one. */
function wouldChooseRow(position: Position, from: number): boolean {
  const empty = position.ruleset.piles.foundations.filter((pile) => position.height(pile) === 0);
  return empty.length > 1 && !checkHomeCard(position, empty[0], position.top(from));
}

function checkFollower(position: Position, to: number, card: Card): Check {
  if (to === position.ruleset.foundations[to].piles[0]) return undefined;
  if (position.height(to) === 0) return position.height(to - 1) === 0 ? 'osmosis-order' : undefined;
  for (let index = position.height(to - 1) - 1; index >= 0; index--) {
    if (rankOf(position.cardAt(to - 1, index)) === rankOf(card)) return undefined;
  }
  return 'osmosis-rank';
}
