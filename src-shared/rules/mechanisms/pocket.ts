import { message } from '../../messages/message';
import { atMost, goesOnlyWith, needs } from '../faults';
import { bothChecks } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import { transferMove, type MoveList } from '../move';
import type { Position } from '../position';
import { INDIFFERENT } from '../solving/assumptions';
import { faceUpCards } from '../table-plan';
import { checkSource, checkTarget } from '../transfer';
import { checkGroup, longestGroup } from './groups';

const settings = (z: Zod) => ({
  cells: {
    /** While empty it takes a run as well as a card, and any top part of that may leave. */
    holdsRun: z.boolean().optional(),
  },
});

const PLANNED_RUN = 5;

/** Miss Milligan's one cell. */
export const pocket: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ cells }) => Boolean(cells?.holdsRun),
  faults: ({ cells, tableau }) => [
    cells!.count > 1 && atMost('cells.count', 1),
    goesOnlyWith('cells.holdsRun', cells, ['count', 'holdsRun'], 'cells.'),
    tableau?.groups !== 'run' && needs('cells.holdsRun', 'tableau.groups = run'),
  ],
  install({ piles, pack, capacities, hooks, listers }) {
    const [cell] = piles.cells;
    capacities[cell] = pack.length;
    hooks[cell].checkLift = bothChecks(hooks[cell].checkLift, (position, from, _, count) =>
      checkGroup(position, from, count),
    );
    hooks[cell].checkTarget = (position) =>
      position.height(cell) > 0 ? 'pocket-in-use' : undefined;
    listers.push(listRuns);
  },
  layout({ looks }, { piles }) {
    looks[piles.cells[0]] = {
      spread: 'either',
      length: faceUpCards(PLANNED_RUN, true),
      label: message('place-pocket'),
    };
  },
  facts: () => ({
    setUp: { cells: message('pocket-set-up') },
    play: { cells: message('pocket-rule') },
    details: { cells: message('pocket-detail') },
    traits: { cells: { is: message('pocket-trait'), otherwise: message('cells-none-trait') } },
  }),
  solving: () => ({
    promises: [...INDIFFERENT, 'plainHomes', 'onlyBuilds', 'noReturns'],
  }),
};

/** Single cards are listed as for any cell. */
function listRuns(position: Position, moves: MoveList): void {
  const { cells, tableau } = position.ruleset.piles;
  const [cell] = cells;
  const isEmpty = position.height(cell) === 0;
  for (const pile of tableau) {
    const [from, to] = isEmpty ? [pile, cell] : [cell, pile];
    if (checkSource(position, from)) continue;
    for (let count = longestGroup(position, from); count > 1; count--) {
      if (!checkTarget(position, from, to, count)) moves.add(transferMove(from, to, count));
    }
  }
}
