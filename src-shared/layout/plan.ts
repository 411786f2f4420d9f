import { usedMechanisms } from '../rules/mechanisms';
import { compile, type Ruleset } from '../rules/ruleset';
import type { PileLook, TablePlan } from '../rules/table-plan';
import type { Rules } from '../rules/vocabulary';

/** All that the layout knows of a game, as plain data. */
export interface PlannedTable extends TablePlan {
  ruleset: Pick<Ruleset, 'rules' | 'piles'>;
}

export function planTable(rules: Rules): PlannedTable {
  const ruleset = compile(rules);
  const looks = ruleset.piles.names.map((): PileLook => ({ spread: 'squared' }));
  const table: PlannedTable = {
    ruleset: { rules, piles: ruleset.piles },
    looks,
    charts: [],
    buttons: [],
    tall: [],
  };
  for (const mechanism of usedMechanisms(rules)) mechanism.layout?.(table, ruleset);
  return table;
}
