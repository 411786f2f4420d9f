import { message } from '../../messages/message';
import { excludes, needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { dealCard } from './stock';

const settings = (z: Zod) => ({ stock: { to: z.enum(['foundation']) } });

/** The stock deals onto the one foundation, whatever lies there. */
export const golfStock: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ stock }) => stock?.to === 'foundation',
  faults({ foundations: [set, second] = [] }) {
    if (!set) return [needs('stock.to', 'foundations')];
    return [
      second && excludes('stock.to', 'foundations.1'),
      set.count !== 1 && needs('stock.to', 'foundations.0.count = 1'),
      set.size !== 'unlimited' && needs('stock.to', 'foundations.0.size = unlimited'),
      set.ranks !== 'either' && needs('stock.to', 'foundations.0.ranks = either'),
      set.base === 'chosen' && excludes('stock.to', 'foundations.0.base = chosen'),
    ];
  },
  install({ piles, stockUse }) {
    stockUse!.deal = (position) => dealCard(position, piles.foundations[0]);
  },
  layout(plan) {
    plan.surround ??= 'beneath';
    plan.homeByStock = true;
  },
  facts: ({ stock }) => ({
    play: {
      stock: message('stock-to-foundation'),
      passes: stock?.passes === 1 && message('stock-one-pass'),
    },
  }),
  solving: () => ({
    promises: [
      'likePlaces',
      'suitBlind',
      'plainHomes',
      'plainMoves',
      'onlyBuilds',
      'noReturns',
      'irreversible',
    ],
    reasonForStock: () => message('hint-turns-to-foundation'),
  }),
};
