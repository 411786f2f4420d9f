import { NO_CARD, rankOf } from '../../cards/card';
import { message } from '../../messages/message';
import type { Facts } from '../facts';
import { excludes, needs } from '../faults';
import type { Effect } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import type { Check } from '../objection';
import type { Position } from '../position';
import type { Weights } from '../solving/weights';
import type { Rules } from '../vocabulary';
import { gridOf } from './grid';
import { dealCard, stockHasCards } from './stock';
import { firstSpace } from './tableau';

const settings = (z: Zod) => ({
  stock: {
    to: z.enum(['grid']),
    /**
     * How the gaps close, if not in reading order: `upwards` in each column, or `last`, in reading
     * order once the stock has filled those that it can.
     */
    closes: z.enum(['upwards', 'last']).optional(),
    /** They close after every move, and the player never uses the stock. */
    atOnce: z.boolean().optional(),
  },
});

/** The cards of a grid slide towards its start, and the stock fills the gaps. */
export const closingUp: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ stock }) => stock?.to === 'grid' || Boolean(stock?.closes ?? stock?.atOnce),
  faults(rules) {
    const { to, closes, atOnce } = rules.stock!;
    if (to !== 'grid') return [needs(closes ? 'stock.closes' : 'stock.atOnce', 'stock.to = grid')];
    return [
      !gridOf(rules) && needs('stock.to', 'tableau.shape.kind = grid'),
      !rules.discard && needs('stock.to', 'discard'),
      atOnce && rules.tableau?.refill && excludes('stock.atOnce', 'tableau.refill'),
    ];
  },
  install({ rules, stockUse, followUps }) {
    const { closes = 'first', atOnce } = rules.stock!;
    stockUse!.check = atOnce ? checkUnturned : checkGrid;
    stockUse!.make = WAYS[closes];
    if (atOnce) followUps.push(WAYS[closes]);
  },
  layout(plan, { rules }) {
    if (rules.stock?.atOnce) plan.stockIsTurned = false;
  },
  gestures: () => ({ stock: 'deals' }),
  facts,
  solving: ({ stock }) => ({
    cost: stock?.closes === 'upwards' ? { open: partingCost } : undefined,
    promises: ['likePlaces', 'suitBlind', 'plainHomes', 'noReturns', 'irreversible'],
    reasonForStock: (belief) =>
      message(stockHasCards(belief) ? 'hint-closes-up-and-deals' : 'hint-closes-up'),
  }),
};

const WAYS: Record<'first' | 'upwards' | 'last', Effect> = {
  first(position) {
    closeUp(position);
    fillGaps(position);
  },
  upwards(position) {
    const { columns } = gridOf(position.ruleset.rules)!;
    for (let column = 0; column < columns; column++) closeUp(position, column, columns);
    fillGaps(position);
  },
  last(position) {
    fillGaps(position);
    closeUp(position);
  },
};

const checkUnturned = (position: Position): Check =>
  stockHasCards(position) ? 'stock-refills-only' : 'stock-used-up';

function checkGrid(position: Position): Check {
  const { rules, piles } = position.ruleset;
  const count = piles.tableau.length;
  const space = firstSpace(position);
  if (space < count && stockHasCards(position)) return undefined;
  const step = rules.stock?.closes === 'upwards' ? gridOf(rules)!.columns : 1;
  for (let place = space + step; place < count; place++) {
    if (position.height(place) > 0 && position.height(place - step) === 0) return undefined;
  }
  return 'grid-is-closed-up';
}

function fillGaps(position: Position): void {
  for (const place of position.ruleset.piles.tableau) {
    if (position.height(place) === 0) dealCard(position, place);
  }
}

/** Slides the tableau piles towards the first, keeping their order: all, or every `step`th. */
export function closeUp(position: Position, first = 0, step = 1): void {
  const count = position.ruleset.piles.tableau.length;
  for (let pile = first, space = first; pile < count; pile += step) {
    const height = position.height(pile);
    if (height === 0) continue;
    if (pile > space) position.transfer(pile, space, height);
    space += step;
  }
}

const CARDS_PER_PARTED_PAIR = 10;
const waiting = new Int8Array(16);

/** Cards that slide upwards never change column, so two of a rank far apart may never meet. */
function partingCost(position: Position, weights: Weights): number {
  const { rules, piles } = position.ruleset;
  const { rows, columns } = gridOf(rules)!;
  let [apart, toCome] = [0, 0];
  for (let index = position.height(piles.stock) - 1; index >= 0; index--) {
    toCome |= 1 << rankOf(position.cardAt(piles.stock, index));
  }
  waiting.fill(-1);
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const card = position.top(row * columns + column);
      const rank = rankOf(card);
      if (card === NO_CARD || toCome & (1 << rank)) continue;
      if (waiting[rank] >= 0 && column - waiting[rank] > 1) apart++;
      waiting[rank] = waiting[rank] < 0 ? column : -1;
    }
  }
  return apart * CARDS_PER_PARTED_PAIR * weights.tableau;
}

function facts({ stock }: Rules): Facts {
  const { closes, atOnce = false } = stock!;
  if (!closes && !atOnce) return { play: { stock: message('stock-to-grid') } };
  const way = { closes: closes ?? 'first', atOnce } as const;
  return {
    play: { stock: message('closing-up-rule', way), spaces: [] },
    details: { stock: message('closing-up-trait', way) },
    traits: {
      stock: { is: message('closing-up-trait', way), otherwise: message('stock-none-trait') },
    },
  };
}
