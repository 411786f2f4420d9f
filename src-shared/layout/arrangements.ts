// Every sensible way to put a game's piles on the table. The window decides between them.
import {
  above,
  apart,
  beside,
  inColumns,
  inRows,
  NOTHING,
  rack,
  space,
  type Block,
} from './blocks';
import { charted } from './charts';
import { BAND_GAP, GROUP_GAP, groupsOf, type Group, type PileGroups } from './groups';
import type { PlannedTable } from './plan';
import { setPieces } from './set-pieces';
import { tableauOptions, type Option } from './tableau';

/**
 * `head` is the top row, `double` the same in two rows, `band` a second row, `flank` beside the
 * tableau, and `side` beside it all, as is a `rack`, in which the piles overlap.
 */
type Seat = 'head' | 'double' | 'band' | 'flank' | 'side' | 'rack';
type Seating = Partial<Record<Group, Seat>>;

/** Players look for each group in its usual seat, so it moves only for clearly larger cards. */
const SEAT_APPEAL: Record<Group, Partial<Record<Seat, number>>> = {
  talon: { head: 1, side: 0.92 },
  cells: { head: 1, band: 0.95, side: 0.92 },
  reserve: { flank: 1, head: 0.97, band: 0.95, side: 0.99 },
  foundations: { head: 1, double: 0.8, side: 0.92 },
};
const COLLECTING_APPEAL = { head: 1, rack: 1 };
/** For a group at the side whose last column is short. */
const RAGGED_APPEAL = { talon: 1, cells: 0.9, reserve: 0.96, foundations: 0.85 };
const SIDE_ROWS = [4, 3, 2, 1, 5, 6, 7];
const LONGEST_ROW = 16;

export function arrangements(table: PlannedTable, leftHanded: boolean): Option[] {
  const groups = groupsOf(table, leftHanded);
  const charts = charted(table, groups);
  if (charts.length > 0) return charts.map((block) => ({ block, appeal: 1 }));
  const tableaus = tableauOptions(table);
  const traditional = setPieces(table, groups, tableaus[0].block);
  if (traditional.length > 0) return traditional.map((block) => ({ block, appeal: 1 }));

  return seatings(table, groups).flatMap(({ seating, appeal }) => {
    const aside = (Object.keys(seating) as Group[]).filter((group) =>
      ['side', 'flank'].includes(seating[group] ?? ''),
    );
    return (aside.length > 0 ? SIDE_ROWS : [1]).flatMap((rows) => {
      const evenness = aside
        .filter((group) => groups.flat[group].length % Math.ceil(groups.flat[group].length / rows))
        .reduce((product, group) => product * RAGGED_APPEAL[group], 1);
      return tableaus.map((tableau) => ({
        block: seated(tableau.block, groups, seating, rows),
        appeal: appeal * evenness * tableau.appeal,
      }));
    });
  });
}

function seatings(table: PlannedTable, { flat }: PileGroups) {
  const { ruleset, tall, homesAbove, homesOnlyCollect } = table;
  let choices = [{ seating: {} as Seating, appeal: 1 }];
  for (const group of Object.keys(flat) as Group[]) {
    if (flat[group].length === 0) continue;
    const isTall = tall.some((each) => each === group);
    const usual =
      group === 'foundations' && homesOnlyCollect ? COLLECTING_APPEAL : SEAT_APPEAL[group];
    const seats = Object.entries(isTall ? { side: 1 } : usual).filter(([seat]) =>
      group === 'foundations' && homesAbove
        ? seat === 'head'
        : ruleset.rules.tableau || seat !== 'flank',
    );
    choices = choices.flatMap(({ seating, appeal }) =>
      seats.map(([seat, share]) => ({
        seating: { ...seating, [group]: seat },
        appeal: appeal * share,
      })),
    );
  }
  return choices;
}

/** The near end is the stock's: the left, or the right for the left-handed. */
function seated(tableau: Block, groups: PileGroups, seating: Seating, sideRows: number): Block {
  const { flat, upright, across, nearEnd } = groups;
  const row = (group: Group, seat: Seat) =>
    seating[group] === seat
      ? inRows(flat[group], Math.ceil(flat[group].length / LONGEST_ROW))
      : NOTHING;
  const stack = (group: Group, seat: Seat) =>
    seating[group] === seat ? inColumns(upright[group], sideRows) : NOTHING;
  const atEnds = (near: Block, far: Block, columns: number) =>
    nearEnd === 0 ? apart(near, far, columns) : apart(far, near, columns);

  const near = across([row('talon', 'head'), row('cells', 'head'), row('reserve', 'head')]);
  const far =
    seating.foundations === 'double' ? inRows(flat.foundations, 2) : row('foundations', 'head');
  const racked = seating.foundations === 'rack' ? rack(upright.foundations) : NOTHING;
  // Under other piles, a rack costs no further column.
  const [nearRack, farRack] = Object.values(seating).includes('side')
    ? [racked, NOTHING]
    : [NOTHING, racked];
  const flank = stack('reserve', 'flank');
  // Only a stock and waste that line up with the columns may lie right beside the foundations.
  const linesUp =
    near.columns + far.columns <= tableau.columns &&
    seating.cells !== 'head' &&
    seating.reserve !== 'head';
  const parting = linesUp || near.columns === 0 || far.columns === 0 ? 0 : GROUP_GAP;
  const columns = Math.max(across([flank, tableau]).columns, near.columns + parting + far.columns);
  const isUnderFoundations =
    flank.columns > 0 || (near.columns > 0 && tableau.columns <= far.columns);
  const inset = space(
    Math.max(0, Math.min(far.columns, columns - flank.columns - GROUP_GAP) - tableau.columns) / 2,
  );
  const middle = isUnderFoundations
    ? atEnds(flank, beside([inset, tableau, inset]), columns)
    : tableau;
  const head =
    near.columns > 0 || (far.columns > 0 && flank.columns > 0) ? atEnds(near, far, columns) : far;
  const band = across([row('cells', 'band'), row('reserve', 'band')]);

  const nearSide = above(
    [stack('talon', 'side'), stack('cells', 'side'), stack('reserve', 'side'), nearRack],
    {
      gap: BAND_GAP,
      align: nearEnd,
    },
  );
  const center = above([head, band, middle], { gap: BAND_GAP });
  return across([nearSide, center, stack('foundations', 'side'), farRack]);
}
