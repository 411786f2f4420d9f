import { NO_CARD, rankOf, RANKS, type RankName } from '../../cards/card';
import { rankNamed } from '../../cards/names';
import { message } from '../../messages/message';
import { excludes, goesOnlyWith, needs } from '../faults';
import { bothChecks } from '../hooks';
import { MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { isFixed } from '../phrases/courses';
import { Relation } from '../relation';
import { MOVES_NO_CARD } from '../solving/assumptions';
import { setFaults, type Foundation } from './foundations';

const MOST_RANKS = 52;

const settings = (z: Zod) => ({
  foundations: {
    /** The ranks in the order that they are taken, round and round until the pile is complete. */
    order: z.array(z.enum(RANKS)).min(2).max(MOST_RANKS).readonly().optional(),
  },
});

/** Foundations whose ranks are listed outright. */
export const writtenOrder: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ foundations = [] }) => foundations.some((set) => set.order),

  faults: (rules) =>
    setFaults(rules, (set, at) => {
      const { order, ranks, base } = set;
      if (!order) return [];
      const field = `${at}.order`;
      return [
        ranks !== 'any' && needs(field, `${at}.ranks = any`),
        goesOnlyWith(
          field,
          set,
          ['count', 'base', 'suits', 'ranks', 'size', 'dealt', 'order'],
          `${at}.`,
        ),
        (repeats(order) || isFixed(base)) &&
          base !== order[0] &&
          needs(field, `${at}.base = ${order[0]}`),
        rules.takeBack && !isFixed(base) && excludes(field, 'takeBack'),
      ];
    }),

  install({ foundations }) {
    for (const foundation of new Set(foundations))
      if (foundation?.set.order) follow(foundation, foundation.set.order);
  },

  layout({ charts }) {
    charts.push([['t1 t2 t3', 't4 f1 t5', 't6 . t7']], [['f1 c1 f2', 'c2 f5 c3', 'f3 c4 f4']]);
  },

  facts: () => ({ details: { foundations: message('foundations-order-detail') } }),

  solving: ({ foundations: sets = [] }) => ({
    promises: [
      ...MOVES_NO_CARD,
      'likePlaces',
      'suitBlind',
      'drawsCommute',
      // A card that is next in its suit is taken to be of no use to any other set.
      (sets.length === 1 || sets.every(({ suits }) => suits !== 'suit')) && 'homeIsSafe',
      'plainHomes',
    ],
  }),
};

const repeats = (order: readonly RankName[]) => new Set(order).size < order.length;

function follow(foundation: Foundation, order: readonly RankName[]): void {
  const ranks = order.map(rankNamed);
  const rankAt = (height: number) => ranks[height % ranks.length];
  const { builds: anyRank, size } = foundation;
  foundation.builds = new Relation(
    (under, over) =>
      anyRank.allows(under, over) &&
      ranks.some((rank, index) => rank === rankOf(under) && rankAt(index + 1) === rankOf(over)),
    (over) => anyRank.allows(NO_CARD, over),
  );
  if (!repeats(order)) return;
  // The top card no longer says what comes next, but the height does.
  const course = Array.from({ length: Math.min(size, MOST.cards) }, (_, height) => rankAt(height));
  foundation.course = () => course;
  foundation.checkCard = bothChecks(foundation.checkCard, (position, to, card) =>
    rankOf(card) === rankAt(position.height(to)) ? undefined : 'misfit',
  );
}
