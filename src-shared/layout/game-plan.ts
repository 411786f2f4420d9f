import { gesturesOf, type Gestures } from '../play/gestures';
import type { Rules } from '../rules/vocabulary';
import { planTable, type PlannedTable } from './plan';

/** What the mechanisms tell a table. The host sends it, so that the page starts without them. */
export interface GamePlan {
  table: PlannedTable;
  gestures: Gestures;
}

const plans = new WeakMap<Rules, GamePlan>();

export function planGame(rules: Rules): GamePlan {
  let plan = plans.get(rules);
  if (!plan) plans.set(rules, (plan = { table: planTable(rules), gestures: gesturesOf(rules) }));
  return plan;
}
