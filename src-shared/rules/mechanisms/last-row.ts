import { message } from '../../messages/message';
import { excludes, goesOnlyWith, needs } from '../faults';
import type { Effect } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import { undealt } from '../piles';
import type { Rules } from '../vocabulary';
import { dealCard, stockHasCards, stockSize } from './stock';

const settings = (z: Zod) => ({
  stock: {
    /**
     * Where the cards go that are too few for a row: on the `middle` piles, or `aside` to reserve
     * places of their own, which `aside-at-once` does along with the last full row.
     */
    lastRow: z.enum(['middle', 'aside', 'aside-at-once']).optional(),
  },
});

export const lastRow: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ stock }) => stock?.lastRow !== undefined,
  faults(rules) {
    const { stock, tableau, reserve, foundations, dealing } = rules;
    const field = 'stock.lastRow';
    if (stock?.to !== 'tableau' && stock?.to !== 'reserve') {
      return [needs(field, 'stock.to = tableau', 'stock.to = reserve')];
    }
    // Anything else that takes cards from the stock would change how many are left over.
    return [
      goesOnlyWith(field, stock, ['to', 'draw', 'passes', 'lastRow'], 'stock.'),
      stock.draw !== 1 && needs(field, 'stock.draw = 1'),
      tableau?.refill && excludes(field, 'tableau.refill'),
      reserve?.refill && excludes(field, 'reserve.refill'),
      foundations?.[0].chosenFrom && excludes(field, 'foundations.0.chosenFrom'),
      dealing && excludes(field, 'dealing'),
      !(leftOver(rules) > 0 && stockSize(rules) > rowLength(rules)) && {
        field,
        problem: message('fault-no-short-row', { field }),
      },
    ];
  },
  piles: (rules) =>
    rules.stock?.lastRow === 'middle'
      ? []
      : [{ role: 'reserve', dealt: undealt(leftOver(rules)), capacity: 1, isSource: true }],
  install({ rules, piles, pilesOf, hooks, stockUse }) {
    const { to, lastRow: way } = rules.stock!;
    const first = firstInMiddle(rules);
    const row = to === 'tableau' ? piles.tableau : piles.reserve;
    const places = way === 'middle' ? row.slice(first, first + leftOver(rules)) : pilesOf(lastRow);
    for (const place of pilesOf(lastRow)) {
      hooks[place].sign = (position) =>
        stockHasCards(position) ? message('place-opens-later') : undefined;
    }
    const dealRow = stockUse!.deal;
    const isShort = (height: number) => height <= places.length;
    const dealRest: Effect = (position) => places.forEach((pile) => dealCard(position, pile));
    stockUse!.deal = (position) => {
      if (isShort(position.height(piles.stock))) return dealRest(position);
      dealRow(position);
      if (way === 'aside-at-once' && isShort(position.height(piles.stock))) dealRest(position);
    };
  },
  layout({ looks }, { rules, piles }) {
    if (rules.stock?.lastRow === 'aside-at-once') looks[piles.stock].spare = leftOver(rules);
  },
  facts(rules) {
    const way = rules.stock!.lastRow!;
    const cards = leftOver(rules);
    const first = firstInMiddle(rules) + 1;
    return {
      play: {
        turnOver:
          way === 'middle'
            ? message('last-row-middle', { cards, first, last: first + cards - 1 })
            : message('last-row-aside', { cards, isAtOnce: way === 'aside-at-once' }),
      },
      traits: {
        lastRow: {
          is: message('last-row-trait', { isAside: way !== 'middle' }),
          otherwise: message('last-row-plain-trait'),
        },
      },
    };
  },
  solving({ stock }) {
    const staysInRow = stock?.lastRow === 'middle';
    return {
      promises: [
        'likePlaces',
        'suitBlind',
        'homeIsSafe',
        'plainHomes',
        staysInRow && 'plainMoves',
        'onlyBuilds',
        staysInRow && 'noReturns',
        'irreversible',
      ],
    };
  },
};

const rowLength = (rules: Rules) =>
  rules[rules.stock?.to === 'reserve' ? 'reserve' : 'tableau']?.piles.length ?? 0;

const leftOver = (rules: Rules) => stockSize(rules) % rowLength(rules);

const firstInMiddle = (rules: Rules) => Math.floor((rowLength(rules) - leftOver(rules)) / 2);
