import { dealtLength } from '../rules/table-plan';
import type { Tableau } from '../rules/vocabulary';
import { inRows, pile, scattered, space, type Block } from './blocks';
import { CARD_HEIGHT } from './geometry';
import { column, pileBlock, plannedLength } from './lengths';
import type { PlannedTable } from './plan';

/** One way to lay something out. Its card size is multiplied by `appeal` when ways are compared. */
export interface Option {
  block: Block;
  appeal: number;
}

/** Cards of a shape lie close, so that it is plain which covers which. */
const SHAPE_PITCH = 1.1;
const SHAPE_ROW_STEP = 0.66;

export const tableauName = (index: number) => `t${index + 1}`;
const close = (block: Block): Block => ({ ...block, widestPitch: SHAPE_PITCH });

export function tableauOptions(table: PlannedTable): Option[] {
  const { rules } = table.ruleset;
  const { tableau } = rules;
  if (!tableau) return [{ block: space(0), appeal: 1 }];
  if (table.figure) return figures(table, table.figure).map((block) => ({ block, appeal: 1 }));
  const count = tableau.piles.length;
  if (liesInFans(table, tableau)) {
    return [2, 3, 4, 5, 6].map((rows) => ({ block: inRows(fans(tableau), rows), appeal: 1 }));
  }
  const length = plannedLength(table, tableau);
  const columns = tableau.piles.map((_, index) => column(tableauName(index), length));
  const startsSingle = tableau.piles.every((deal) => deal.length <= 1);
  const staysShort =
    !length.grows || (!rules.stock && tableau.groups === 'single' && tableau.piles[0].length <= 4);
  const wrapsWell = count > 13 || (count > 7 && startsSingle) || (count > 10 && staysShort);
  // Any other long row is broken only for much larger cards, as in a tall window.
  const wrapped = staysShort ? 1 : wrapsWell ? 0.85 : 0.76;
  return (wrapsWell || count > 7 ? [1, 2, 3, 4] : [1]).map((rows) => ({
    block: inRows(columns, rows),
    appeal: (rows > 1 ? wrapped : 1) * (count % rows ? 0.9 : 1),
  }));
}

function figures(table: PlannedTable, figure: NonNullable<PlannedTable['figure']>): Block[] {
  const cards = table.ruleset.piles.tableau.map((index) => pileBlock(table, index));
  switch (figure.kind) {
    case 'overlapping': {
      const parts = figure.places.map(({ x, row }, index) => ({
        block: cards[index],
        column: x,
        top: row * SHAPE_ROW_STEP,
      }));
      return [close(scattered(parts))];
    }
    case 'dial':
      return [dial(cards)];
    case 'rows':
      return figure.counts.map((rows) => withMargin(close(inRows(cards, rows, 0)), figure.margin));
  }
}

function withMargin(block: Block, margin?: { columns: number; height: number }): Block {
  if (!margin) return block;
  return {
    ...block,
    columns: block.columns + margin.columns,
    height: block.height + margin.height,
  };
}

/** Twelve piles at the hours, one o'clock first, and any thirteenth in the middle. */
export function dial(hours: readonly Block[]): Block {
  // Two and three o'clock lie half a radius apart.
  const outer = 2 * (hours[0].height + 0.1);
  const parts = hours.map((block, index) => {
    const angle = ((index + 1) * Math.PI) / 6;
    const radius = index < 12 ? outer : 0;
    return {
      block,
      column: (outer + radius * Math.sin(angle)) / SHAPE_PITCH,
      top: outer - radius * Math.cos(angle),
    };
  });
  return close(scattered(parts));
}

/** Many short open piles, played a card at a time. */
export function liesInFans({ stockIsTurned }: PlannedTable, tableau: Tableau): boolean {
  const { up } = dealtLength(tableau.piles);
  const isShort = up === 3 || (up > 3 && up <= 6 && tableau.piles.length >= 16);
  return (
    tableau.piles.length > 13 &&
    isShort &&
    ['single', 'by-space'].includes(tableau.groups) &&
    !stockIsTurned
  );
}

export function fans(tableau: Tableau): Block[] {
  const mayGrow = tableau.build && !tableau.limit;
  const columns = 1.3 + 0.15 * dealtLength(tableau.piles).up + (mayGrow ? 0.2 : 0);
  return tableau.piles.map((_, index) =>
    pile({ name: tableauName(index), spread: 'arc' }, { columns, height: CARD_HEIGHT + 0.16 }),
  );
}
