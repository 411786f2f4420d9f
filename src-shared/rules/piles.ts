import { MOST } from './limits';
import type { Zod } from './mechanism';

/** In the order that piles are numbered. The notation names a pile by its role's first letter. */
const ROLES = ['tableau', 'foundation', 'cell', 'reserve', 'waste', 'stock'] as const;
export type PileRole = (typeof ROLES)[number];

/** A game has at most one of each, so the name has no number. */
const SINGLE_ROLES: readonly PileRole[] = ['waste', 'stock'];

export const NO_PILE = -1;

/** One dealt pile from bottom to top, `d` for a face-down card and `u` for a face-up one. */
export type PileDeal = string;

export const pileDealsSchema = (z: Zod) =>
  z
    .array(
      z
        .string()
        .max(MOST.dealtToPile)
        .regex(/^[du]*$/),
    )
    .min(1)
    .max(MOST.piles)
    .readonly();

export const undealt = (count: number): PileDeal[] => Array.from({ length: count }, () => '');

/** Piles that a mechanism puts on the table. */
export interface PileRow {
  role: PileRole;
  /** One entry for each pile. */
  dealt: readonly PileDeal[];
  /** The most cards that each holds, if not the whole pack. */
  capacity?: number;
  /** Its top cards may be played. */
  isSource?: boolean;
}

/** Every pile of a game, numbered from 0: tableau first, so `t1` is pile 0. */
export interface Piles {
  /** By pile number, as in the move notation. */
  names: readonly string[];
  roles: readonly PileRole[];
  tableau: readonly number[];
  foundations: readonly number[];
  cells: readonly number[];
  reserve: readonly number[];
  /** NO_PILE where the game has none. */
  waste: number;
  stock: number;
}

/** Each pile by its number, with the row that it belongs to. */
export const inPileOrder = <Row extends PileRow>(rows: readonly Row[]) =>
  ROLES.flatMap((role) => rows.filter((row) => row.role === role)).flatMap((row) =>
    row.dealt.map((pattern) => ({ row, pattern })),
  );

export function namedPiles(roles: readonly PileRole[]): Piles {
  const all = (role: PileRole) => roles.flatMap((each, pile) => (each === role ? [pile] : []));
  return {
    names: roles.map((role, pile) =>
      SINGLE_ROLES.includes(role) ? role[0] : `${role[0]}${pile - roles.indexOf(role) + 1}`,
    ),
    roles,
    tableau: all('tableau'),
    foundations: all('foundation'),
    cells: all('cell'),
    reserve: all('reserve'),
    waste: roles.indexOf('waste'),
    stock: roles.indexOf('stock'),
  };
}
