import { message } from '../../messages/message';
import { countUpTo } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { pileFaces } from '../phrases/piles';
import { INDIFFERENT, MOVES_NO_CARD } from '../solving/assumptions';
import type { Rules } from '../vocabulary';
import { hiddenTop, layoutFacts, placeFaults } from './tableau';

const MOST_ROWS = 16;
const MOST_COLUMNS = 16;

const settings = (z: Zod) => ({
  tableau: {
    /** Places side by side, none covering another. */
    shape: z
      .strictObject({
        kind: z.literal('grid'),
        rows: countUpTo(z, MOST_ROWS),
        columns: countUpTo(z, MOST_COLUMNS),
      })
      .optional(),
  },
});

export const grid: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => gridOf(rules) !== undefined,
  faults(rules) {
    const { rows, columns } = gridOf(rules)!;
    return [
      ...placeFaults(rules, rows * columns),
      hiddenTop('tableau.piles', rules.tableau!.piles),
    ];
  },
  install({ piles, capacities }) {
    for (const place of piles.tableau) capacities[place] = 1;
  },
  layout(plan, { rules }) {
    plan.figure = { kind: 'rows', counts: [gridOf(rules)!.rows] };
  },
  facts(rules) {
    const { rows, columns } = gridOf(rules)!;
    return layoutFacts(message('shape-grid', { rows, columns }), pileFaces(rules.tableau!.piles));
  },
  solving: () => ({
    promises: [...MOVES_NO_CARD, ...INDIFFERENT, 'plainHomes'],
    ordersColumns: () => true,
  }),
};

export const gridOf = ({ tableau }: Rules) =>
  tableau?.shape?.kind === 'grid' ? tableau.shape : undefined;

/** Whether two places of a grid share a side or a corner. */
export const touch = (columns: number, first: number, second: number): boolean =>
  Math.abs((first % columns) - (second % columns)) <= 1 &&
  Math.abs(Math.floor(first / columns) - Math.floor(second / columns)) <= 1;

export const shareLine = (columns: number, first: number, second: number): boolean =>
  first % columns === second % columns ||
  Math.floor(first / columns) === Math.floor(second / columns);
