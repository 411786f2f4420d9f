import { message } from '../../messages/message';
import { excludes, needs } from '../faults';
import { bothEffects } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import { addCounter, type Position } from '../position';
import { dealCard } from './stock';

const settings = (z: Zod) => ({
  /** Until the stock first deals a row, it refills each emptied pile. */
  stock: { refillsFirst: z.boolean().optional() },
});

const HAS_DEALT = 'has-dealt';

export const earlyRefills: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ stock }) => stock?.refillsFirst === true,
  faults: ({ stock, tableau }) => [
    stock?.to !== 'tableau' && needs('stock.refillsFirst', 'stock.to = tableau'),
    stock?.passes !== 1 && needs('stock.refillsFirst', 'stock.passes = 1'),
    tableau?.refill && excludes('stock.refillsFirst', 'tableau.refill'),
  ],
  install(draft) {
    const { piles, hooks, stockUse } = draft;
    const { deal } = stockUse!;
    addCounter(draft, HAS_DEALT);
    stockUse!.deal = (position) => {
      position.setCounter(HAS_DEALT, 1);
      deal(position);
    };
    for (const pile of piles.tableau) {
      hooks[pile].onEmptied = bothEffects(hooks[pile].onEmptied, refill);
    }
  },
  facts: () => ({
    play: { refills: message('early-refills-rule'), spaces: [] },
    traits: { refill: { is: message('early-refills-trait') } },
  }),
  solving: () => ({
    // Moving a pile to a space brings a new card, so no two places are alike.
    promises: ['suitBlind', 'homeIsSafe', 'plainHomes', 'noReturns', 'irreversible'],
    // One card fewer in the stock shifts every row that it will deal.
    disturbs: isEarly,
  }),
};

function isEarly(position: Position): boolean {
  return position.counter(HAS_DEALT) === 0;
}

function refill(position: Position, pile: number): void {
  if (isEarly(position)) dealCard(position, pile);
}
