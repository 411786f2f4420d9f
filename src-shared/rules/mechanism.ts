import type { z } from 'zod';
import type { Facts } from './facts';
import type { Faults } from './faults';
import type { Gestures } from './gestures';
import type { MoveKind } from './move';
import type { Refusals } from './objection';
import type { PileRow } from './piles';
import type { Draft, Ruleset } from './ruleset';
import type { Solving } from './solving/solving';
import type { TablePlan } from './table-plan';
import type { Rules } from './vocabulary';

/** Handed in rather than imported, so that the page can play by the rules without loading it. */
export type Zod = Pick<
  typeof z,
  | 'array'
  | 'boolean'
  | 'discriminatedUnion'
  | 'enum'
  | 'int'
  | 'literal'
  | 'strictObject'
  | 'string'
  | 'union'
>;

/**
 * The fields that a mechanism adds to the rules: under `rules` those at the top level, and under
 * any other name those of that part. A field that several mechanisms declare takes the values of all.
 */
export type Settings = (z: Zod) => Record<string, Record<string, z.ZodType>>;

/** One thing that a game can do. Only games that use it ask, but for `settings`, `moveKinds` and `refusals`. */
export interface Mechanism<Own extends Settings = Settings> {
  settings: Own;
  isUsed(rules: Rules): boolean;
  /** What makes no sense, in rules that fit the schema. Whatever passes must deal and play. */
  faults(rules: Rules): Faults;
  piles?(rules: Rules): PileRow[];
  /** Kinds of move beyond carrying cards from pile to pile. */
  moveKinds?: readonly MoveKind[];
  /** Writes its dealing, moves, counters, goal and score into the tables that are played by. */
  install?(draft: Draft): void;
  layout?(plan: TablePlan, ruleset: Ruleset): void;
  /** What the solver and safe auto-move may assume of it. `ASSUME_NOTHING` is always sound. */
  solving(rules: Rules): Solving;
  gestures?(rules: Rules): Partial<Gestures>;
  /** What it adds to the rules page, the summary and the differences from related games. */
  facts(rules: Rules): Facts | Facts[];
  /** For its objections whose message takes arguments, or depends on the position. */
  refusals?: Refusals;
}
