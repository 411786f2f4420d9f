import { message } from '../../messages/message';
import { needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { cardsIn, pileFaces } from '../phrases/piles';
import { closeUp } from './closing-up';
import { packOf } from './pack';
import { dealCard } from './stock';
import { firstSpace, layoutFacts } from './tableau';

const settings = (z: Zod) => ({
  tableau: { shape: z.strictObject({ kind: z.literal('line') }).optional() },
  stock: { to: z.enum(['line']) },
});

/** One row that grows from the stock and closes up. */
export const line: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau, stock }) => tableau?.shape?.kind === 'line' || stock?.to === 'line',
  faults(rules) {
    const { tableau, stock } = rules;
    if (tableau?.shape?.kind !== 'line') return [needs('stock.to', 'tableau.shape.kind = line')];
    const count = packOf(rules).length;
    const field = 'tableau.piles';
    return [
      !tableau.play && needs('tableau.shape', 'tableau.play'),
      stock && stock.to !== 'line' && needs('tableau.shape', 'stock.to = line'),
      tableau.piles.length !== count && {
        field,
        problem: message('fault-places', { field, count }),
      },
      !/^u(,u)*,*$/.test(tableau.piles.join()) && {
        field,
        problem: message('fault-line', { field }),
      },
    ];
  },
  install({ piles, hooks, stockUse }) {
    for (const pile of piles.tableau) hooks[pile].onEmptied = (position) => closeUp(position);
    if (stockUse) stockUse.deal = (position) => dealCard(position, firstSpace(position));
  },
  layout(plan, { piles }) {
    plan.figure = { kind: 'rows', counts: [4, 5, 6] };
    for (const pile of piles.tableau)
      plan.looks[pile] = { spread: 'squared', unmarked: true, inLane: true };
  },
  facts({ tableau, stock }) {
    const { piles } = tableau!;
    return [
      layoutFacts(message('shape-line', { cards: cardsIn(piles) }), pileFaces(piles)),
      { play: { stock: stock && message('stock-to-line') } },
    ];
  },
  solving: () => ({
    promises: [
      'likePlaces',
      'suitBlind',
      'drawsCommute',
      'plainHomes',
      'noReturns',
      'irreversible',
    ],
    ordersColumns: () => true,
    reasonForStock: () => message('hint-deals-first'),
  }),
};
