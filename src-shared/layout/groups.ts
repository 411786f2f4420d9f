// The piles around the tableau, each as a list of blocks that an arrangement puts in rows.
import type { PileRole } from '../rules/piles';
import { beside, pile, type Block } from './blocks';
import { pileBlock } from './lengths';
import type { PlannedTable } from './plan';

/** The place to click for a redeal, named as the move is. */
export const REDEAL = 'd';

/** Between groups of piles: in columns across, and in card widths down. */
export const GROUP_GAP = 0.3;
export const BAND_GAP = 0.2;

export type Group = 'talon' | 'cells' | 'reserve' | 'foundations';

export interface PileGroups {
  /** For a row, with long piles spread to the right. */
  flat: Record<Group, Block[]>;
  /** For the side of the table, with long piles spread down. */
  upright: Record<Group, Block[]>;
  /** Where the stock belongs: 0 is the left, and 1 the right. */
  nearEnd: 0 | 1;
  /** Side by side, from the near end. */
  across: (blocks: Block[]) => Block;
}

/** Which group the piles of each role lie in. */
const GROUP_OF: Record<PileRole, Group | undefined> = {
  tableau: undefined,
  foundation: 'foundations',
  cell: 'cells',
  reserve: 'reserve',
  waste: 'talon',
  stock: 'talon',
};

export function groupsOf(table: PlannedTable, leftHanded: boolean): PileGroups {
  const handed = (blocks: Block[]) => (leftHanded ? blocks.toReversed() : blocks);
  const blocksOf = (group: Group, upright = false) =>
    table.ruleset.piles.roles.flatMap((role, index) =>
      GROUP_OF[role] === group ? [pileBlock(table, index, upright)] : [],
    );
  const buttons = table.buttons.map((name) => pile({ name, spread: 'squared' }));
  // The stock is numbered after the waste, but lies before it.
  const talon = (upright: boolean) => handed([...buttons, ...blocksOf('talon', upright).reverse()]);
  const lying = (upright: boolean) => ({
    talon: table.tall.includes('talon') ? [beside(talon(upright))] : talon(upright),
    cells: blocksOf('cells', upright),
    reserve: blocksOf('reserve', upright),
    foundations: blocksOf('foundations', upright),
  });
  return {
    flat: lying(false),
    upright: lying(true),
    nearEnd: leftHanded ? 1 : 0,
    across: (blocks) => beside(handed(blocks), GROUP_GAP),
  };
}
