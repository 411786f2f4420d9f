// Tables that players know by their shape, each recognised from its rules.
import type { Tableau } from '../rules/vocabulary';
import {
  above,
  apart,
  beside,
  centered,
  inColumns,
  inRows,
  NOTHING,
  pile,
  scattered,
  space,
  type Block,
} from './blocks';
import { BAND_GAP, GROUP_GAP, type PileGroups } from './groups';
import { column, plannedLength, sideways } from './lengths';
import type { PlannedTable } from './plan';
import { dial, fans, liesInFans, tableauName } from './tableau';

const WING_LENGTH = { down: 0, up: 14, grows: true };

/** The ways to lay the whole table, or none for a game that has no shape of its own. */
export function setPieces(table: PlannedTable, groups: PileGroups, tableauBlock: Block): Block[] {
  const { tableau } = table.ruleset.rules;
  if (!tableau) return [];
  const { talon, foundations, cells, reserve } = groups.flat;
  if (table.surround) {
    // Neither custom has a place for cells, and only a pyramid has one for a reserve.
    if (cells.length > 0) return [];
    if (table.tall.includes('talon') && !table.surround.endsWith('corners')) return [];
    if (table.surround === 'within') return reserve.length > 0 ? [] : [hall(tableau, groups)];
    if (table.surround !== 'beneath') return pyramid(table, groups, tableauBlock);
    if (reserve.length > 0) return [];
    return [above([tableauBlock, groups.across([...talon, ...foundations])], { gap: 0.3 })];
  }
  if (table.reserveAmid && !table.figure && cells.length === 0 && table.tall.length === 0) {
    return [spreadEagle(table, tableau, groups)];
  }
  const hasHeap = table.looks.some(({ spent }) => spent);
  if (table.figure || talon.length > 0 || reserve.length > 0 || hasHeap) return [];

  const middle = centered(above(foundations));
  if (foundations.length === 4 && hasWings(table, tableau)) return [wings(tableau, middle)];
  if (foundations.length <= 2 && !tableau.build && liesInFans(table, tableau)) {
    return [groups.across([above(cells), orbit(fans(tableau), middle)])];
  }
  if (!table.dial || cells.length > 0) return [];
  const hours = dial(table.dial.map((index) => foundations[index]));
  const columns = tableau.piles.map((_, index) =>
    column(tableauName(index), plannedLength(table, tableau)),
  );
  return [1, 2].map((rows) => groups.across([hours, inRows(columns, rows)]));
}

/** The stock and the discards lie in the bare corners beside its point. */
function pyramid(
  { surround, homeByStock, tall }: PlannedTable,
  groups: PileGroups,
  cards: Block,
): Block[] {
  const { foundations } = groups.flat;
  // A waste that is spread down the table is too long for a corner.
  const [aside, talon] = tall.includes('talon') ? [groups.flat.talon, []] : [[], groups.flat.talon];
  const near = homeByStock ? groups.across([...talon, ...foundations]) : beside(talon);
  const far = homeByStock ? NOTHING : beside(foundations);
  const [left, right] = groups.nearEnd === 0 ? [near, far] : [far, near];
  const columns = Math.max(cards.columns + 0.5, 2 * near.columns + 3.3);
  const top = surround === 'upper-corners' ? 0 : cards.height - Math.max(near.height, far.height);
  const whole = scattered([
    { block: cards, column: (columns - cards.columns) / 2, top: 0 },
    { block: left, column: 0, top },
    { block: right, column: columns - right.columns, top },
  ]);
  return [3, 2].map((rows) =>
    groups.across([...aside, inColumns(groups.upright.reserve, rows), centered(whole)]),
  );
}

/** The reserve is the body, and half the columns make each wing. */
function spreadEagle(table: PlannedTable, tableau: Tableau, groups: PileGroups): Block {
  const { talon, foundations, reserve } = groups.flat;
  const length = plannedLength(table, tableau);
  const columns = tableau.piles.map((_, index) => column(tableauName(index), length));
  const half = Math.ceil(columns.length / 2);
  const parts = [columns.slice(0, half), reserve, columns.slice(half)];
  const bird = beside(
    parts.map((blocks) => beside(blocks)),
    GROUP_GAP,
  );
  const between = Math.max(
    0,
    bird.columns - beside([...talon, ...foundations]).columns - 2 * GROUP_GAP,
  );
  const head = groups.across([beside(talon), space(between), beside(foundations)]);
  return above([head, bird], { gap: 2 * BAND_GAP });
}

/** Sixteen cards line the walls, in reading order, and all else lies within. */
function hall({ piles }: Tableau, { flat, nearEnd }: PileGroups): Block {
  const cards = piles.map((_, index) => pile({ name: tableauName(index), spread: 'squared' }));
  const [heap, ...homes] = flat.foundations;
  const talon = beside(flat.talon);
  const [left, right] = nearEnd === 0 ? [talon, heap] : [heap, talon];
  const inside = above([beside(homes), apart(left, right, homes.length)]);
  const side = (first: number) => above([cards[first], cards[first + 2]]);
  const row = (first: number) => beside(cards.slice(first, first + 6), 0.2);
  return above([row(0), beside([side(6), inside, side(7)], 0.5), row(10)]);
}

function hasWings({ keepsColumns }: PlannedTable, tableau: Tableau): boolean {
  const lengths = tableau.piles.map((deal) => deal.length);
  return (
    !keepsColumns &&
    (lengths.length === 8 || lengths.length === 10) &&
    Math.max(...lengths) - Math.min(...lengths) <= 1 &&
    tableau.build !== undefined &&
    (tableau.groups === 'single' || tableau.groups === 'by-space') &&
    tableau.piles.every((deal) => !deal.includes('d'))
  );
}

function wings({ piles }: Tableau, keep: Block): Block {
  const half = piles.length / 2;
  const wing = (first: number, spread: 'left' | 'right') =>
    above(
      Array.from({ length: half }, (_, row) =>
        sideways({ name: tableauName(first + row), spread }, WING_LENGTH),
      ),
    );
  return beside([wing(0, 'left'), keep, wing(half, 'right')], 0.2);
}

/** Fans all round the foundations, as in Black Hole. */
function orbit(piles: Block[], middle: Block): Block {
  const top = Math.ceil((piles.length - 8) / 2);
  const flank = (first: number) => inRows(piles.slice(first, first + 4), 2);
  return above([
    beside(piles.slice(0, top)),
    beside([flank(top), middle, flank(top + 4)], 0.4),
    beside(piles.slice(top + 8)),
  ]);
}
