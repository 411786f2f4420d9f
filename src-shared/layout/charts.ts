import type { Chart } from '../rules/table-plan';
import { above, beside, centered, space, type Block } from './blocks';
import { CARD_HEIGHT } from './geometry';
import { GROUP_GAP, type PileGroups } from './groups';
import { column, pileBlock, plannedLength } from './lengths';
import type { PlannedTable } from './plan';
import { fans } from './tableau';

/** In columns. */
const BARE: Record<string, number | undefined> = { '.': 1, ':': 0.45 };

const namesIn = (chart: Chart) =>
  chart
    .flat()
    .flatMap((row) => row.split(' '))
    .filter((name) => !BARE[name]);

/** The ways to lay a table that a mechanism has charted, or none. */
export function charted(table: PlannedTable, groups: PileGroups): Block[] {
  const { names, roles } = table.ruleset.piles;
  const inTalon = names.filter((_, index) => roles[index] === 'stock' || roles[index] === 'waste');
  const wanted = [...names, ...table.buttons].sort().join();
  const placesTalon = (chart: Chart) => namesIn(chart).includes('s');
  const chart = table.charts.find(
    (each) =>
      [...namesIn(each), ...(placesTalon(each) ? [] : [...inTalon, ...table.buttons])]
        .sort()
        .join() === wanted,
  );
  if (!chart) return [];
  const panels = chart.map((rows) => {
    const panel = above(
      rows.map((row) => beside(row.split(' ').map((name) => blockOf(table, name)))),
    );
    return panel.slack > 0 ? panel : centered(panel);
  });
  const whole = beside(panels, GROUP_GAP);
  if (placesTalon(chart)) return [whole];
  const { talon } = groups.flat;
  const upright = above(groups.nearEnd === 0 ? talon : talon.toReversed(), {
    align: groups.nearEnd,
  });
  return [beside(talon), upright].map((near) => groups.across([near, whole]));
}

function blockOf(table: PlannedTable, name: string): Block {
  const { piles, rules } = table.ruleset;
  const index = piles.names.indexOf(name);
  if (BARE[name]) return space(BARE[name], CARD_HEIGHT);
  const { spread, length } = table.looks[index];
  if (piles.roles[index] !== 'tableau' || length) return pileBlock(table, index, true);
  return spread === 'arc'
    ? fans(rules.tableau!)[index]
    : column(name, plannedLength(table, rules.tableau!));
}
