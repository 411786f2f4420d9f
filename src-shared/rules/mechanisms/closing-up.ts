import { message } from '../../messages/message';
import { needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import type { Check } from '../objection';
import type { Position } from '../position';
import { gridOf } from './grid';
import { dealCard, stockHasCards } from './stock';
import { firstSpace } from './tableau';

const settings = (z: Zod) => ({ stock: { to: z.enum(['grid']) } });

/** Using the stock slides the cards of a grid towards its start, and fills the end. */
export const closingUp: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ stock }) => stock?.to === 'grid',
  faults: (rules) => [
    !gridOf(rules) && needs('stock.to', 'tableau.shape.kind = grid'),
    !rules.discard && needs('stock.to', 'discard'),
  ],
  install({ stockUse }) {
    stockUse!.check = checkGrid;
    stockUse!.make = fillGrid;
  },
  gestures: () => ({ stock: 'deals' }),
  facts: () => ({ play: { stock: message('stock-to-grid') } }),
  solving: () => ({
    promises: ['likePlaces', 'suitBlind', 'plainHomes', 'noReturns', 'irreversible'],
    reasonForStock: (belief) =>
      message(stockHasCards(belief) ? 'hint-closes-up-and-deals' : 'hint-closes-up'),
  }),
};

function checkGrid(position: Position): Check {
  const { stock, tableau } = position.ruleset.piles;
  const canFill = position.height(stock) > 0 && firstSpace(position) < tableau.length;
  return canFill || hasGapBeforeCard(position) ? undefined : 'grid-is-closed-up';
}

function fillGrid(position: Position): void {
  closeUp(position);
  for (const place of position.ruleset.piles.tableau) {
    if (position.height(place) === 0) dealCard(position, place);
  }
}

function hasGapBeforeCard(position: Position): boolean {
  const count = position.ruleset.piles.tableau.length;
  for (let pile = firstSpace(position) + 1; pile < count; pile++) {
    if (position.height(pile) > 0) return true;
  }
  return false;
}

/** Slides the tableau piles towards the first, keeping their order. */
export function closeUp(position: Position): void {
  const count = position.ruleset.piles.tableau.length;
  let space = firstSpace(position);
  for (let pile = space + 1; pile < count; pile++) {
    const height = position.height(pile);
    if (height > 0) position.transfer(pile, space++, height);
  }
}
