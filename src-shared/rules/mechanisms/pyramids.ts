import { message, type Message } from '../../messages/message';
import type { Facts } from '../facts';
import { excludes } from '../faults';
import { countUpTo } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import type { Check } from '../objection';
import { hasHiddenCards, pileFaces } from '../phrases/piles';
import type { Position } from '../position';
import { INDIFFERENT, MOVES_NO_CARD } from '../solving/assumptions';
import type { Place } from '../table-plan';
import { turnUpTop } from '../transfer';
import type { Rules, Shape } from '../vocabulary';
import { hiddenTop, layoutFacts, placeFaults } from './tableau';

const MOST_ROWS = 12;
const MOST_PYRAMIDS = 4;

const settings = (z: Zod) => ({
  tableau: {
    shape: z
      .discriminatedUnion('kind', [
        /** Separate pyramids of these heights, each listed whole before the next. */
        z.strictObject({
          kind: z.literal('pyramids'),
          heights: z.array(countUpTo(z, MOST_ROWS)).min(1).max(MOST_PYRAMIDS).readonly(),
        }),
        /** Rows of `height` down to 1, each card covered by the one or two below it. */
        z.strictObject({ kind: z.literal('inverted-pyramid'), height: countUpTo(z, MOST_ROWS) }),
        /** Three peaks on one base: rows of 3, 6, 9 and 10. */
        z.strictObject({ kind: z.literal('peaks') }),
      ])
      .optional(),
  },
});

/** Rows that overlap: a card is free, and turns up, once nothing lies on it. */
export const pyramids: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau }) => overlappingPlaces(tableau?.shape) !== undefined,
  faults(rules) {
    const { piles, shape, refill } = rules.tableau!;
    const covers = coveringPlaces(shape);
    return [
      ...placeFaults(rules, covers.length),
      refill && excludes('tableau.shape', 'tableau.refill'),
      piles.includes('') && {
        field: 'tableau.piles',
        problem: message('fault-empty-place', { field: 'tableau.piles' }),
      },
      hiddenTop(
        'tableau.piles',
        piles.filter((_, place) => covers[place]?.length === 0),
      ),
    ];
  },
  install(draft) {
    draft.covers = coveringPlaces(draft.rules.tableau?.shape);
    for (const place of draft.piles.tableau) {
      draft.capacities[place] = 1;
      draft.hooks[place].checkSource = checkUncovered;
      draft.hooks[place].onEmptied = turnUpFreed;
    }
  },
  layout(plan, { rules, piles, covers = [] }) {
    const { shape } = rules.tableau!;
    plan.figure = { kind: 'overlapping', places: overlappingPlaces(shape)! };
    if (shape?.kind === 'inverted-pyramid') plan.surround = 'lower-corners';
    if (shape?.kind === 'pyramids' && shape.heights.length === 1) plan.surround = 'upper-corners';
    for (const [place, above] of covers.entries()) {
      const coveredBy = above.map((other) => piles.names[other]);
      plan.looks[place] = { spread: 'squared', unmarked: true, coveredBy };
    }
  },
  facts,
  solving: ({ tableau }) => ({
    promises: [...MOVES_NO_CARD, ...INDIFFERENT, 'plainHomes'],
    ordersColumns: () => true,
    rowsHeld: overlappingPlaces(tableau?.shape)?.map(({ row }) => row),
  }),
};

function isCovered(position: Position, place: number): boolean {
  const { covers } = position.ruleset;
  return covers !== undefined && position.countIn(covers[place]) > 0;
}

const checkUncovered = (position: Position, place: number): Check =>
  isCovered(position, place) ? 'covered' : undefined;

function turnUpFreed(position: Position, emptied: number): void {
  for (let place = 0; place < emptied; place++) {
    if (position.height(place) > 0 && !isCovered(position, place)) turnUpTop(position, place);
  }
}

const rowOf = (row: number, length: number, left: number): Place[] =>
  Array.from({ length }, (_, index) => ({ x: left + index, row }));

/** The places of a shape whose rows overlap, in pile order. Undefined for the other shapes. */
export function overlappingPlaces(shape: Shape | undefined): Place[] | undefined {
  switch (shape?.kind) {
    case 'pyramids':
      return sideBySide(shape.heights);
    case 'inverted-pyramid':
      return Array.from({ length: shape.height }, (_, row) =>
        rowOf(row, shape.height - row, row / 2),
      ).flat();
    case 'peaks':
      return [0, 1, 2]
        .flatMap((row) => [0, 3, 6].flatMap((peak) => rowOf(row, row + 1, peak + 1.5 - row / 2)))
        .concat(rowOf(3, 10, 0));
    default:
      return undefined;
  }
}

/** On one base line. */
function sideBySide(heights: readonly number[]): Place[] {
  const tallest = Math.max(...heights);
  let left = 0;
  return heights.flatMap((height) => {
    const rows = Array.from({ length: height }, (_, row) =>
      rowOf(tallest - height + row, row + 1, left + (height - 1 - row) / 2),
    );
    left += height;
    return rows.flat();
  });
}

/** For each place, the places that lie on it. */
function coveringPlaces(shape: Shape | undefined): number[][] {
  const places = overlappingPlaces(shape) ?? [];
  return places.map(({ x, row }) =>
    places.flatMap((other, index) =>
      other.row === row + 1 && Math.abs(other.x - x) < 1 ? [index] : [],
    ),
  );
}

function facts({ tableau }: Rules): Facts {
  const { piles, shape } = tableau!;
  const faces = hasHiddenCards(piles) ? message('faces-bottom-row-up') : pileFaces(piles);
  return layoutFacts(shapeName(shape), faces);
}

function shapeName(shape: Shape | undefined): Message {
  if (shape?.kind === 'inverted-pyramid')
    return message('shape-inverted-pyramid', { rows: shape.height });
  if (shape?.kind !== 'pyramids') return message('shape-peaks');
  return shape.heights.length === 1
    ? message('shape-pyramid', { rows: shape.heights[0] })
    : message('shape-pyramids', {
        pyramids: shape.heights.length,
        rows: shape.heights.some((rows) => rows !== shape.heights[0])
          ? shape.heights
          : shape.heights.slice(0, 1),
      });
}

/** The shape that a summary names as the thing to clear. */
export function shapeCleared({ tableau }: Rules): 'peaks' | 'pyramid' | 'pyramids' | 'none' {
  const shape = tableau?.shape;
  if (shape?.kind === 'pyramids') return shape.heights.length === 1 ? 'pyramid' : 'pyramids';
  return shape?.kind === 'peaks' ? 'peaks' : 'none';
}
