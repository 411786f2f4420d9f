import { rankOf, RANKS, type Card } from '../../cards/card';
import { rankNamed } from '../../cards/names';
import { rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import type { Deal } from '../deal';
import type { Facts } from '../facts';
import { atMost, excludes } from '../faults';
import { countOrUnlimited, countUpTo, limitOf, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { toOf, transferMove, type MoveList } from '../move';
import type { Check } from '../objection';
import type { Position } from '../position';
import type { Ruleset } from '../ruleset';
import { INDIFFERENT } from '../solving/assumptions';
import { faceUpCards } from '../table-plan';
import { checkSource, checkTarget } from '../transfer';
import type { Cells, Rules } from '../vocabulary';

const settings = (z: Zod) => ({
  cells: {
    count: countUpTo(z, MOST.cells),
    /** Cards dealt into them. */
    filled: countUpTo(z, MOST.dealtToPile).optional(),
    /** Cards that each holds, if not 1. They enter and leave one at a time. */
    capacity: countOrUnlimited(z, MOST.dealtToPile).optional(),
    only: z.enum(RANKS).optional(),
  },
});

export const cells: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => rules.cells !== undefined,
  faults(rules) {
    const { count, filled = 0, capacity = 1, only } = rules.cells!;
    const room = count * limitOf(capacity);
    return [
      filled > room && atMost('cells.filled', room),
      filled > 0 && only && excludes('cells.filled', 'cells.only'),
    ];
  },
  piles(rules) {
    const { count, filled = 0, capacity = 1 } = rules.cells!;
    const dealt = Array.from({ length: count }, (_, cell) =>
      'u'.repeat(Math.max(0, Math.ceil((filled - cell) / count))),
    );
    return [{ role: 'cell', dealt, capacity: limitOf(capacity), isSource: true }];
  },
  install({ pilesOf, capacities, hooks, listers, dealing }) {
    for (const cell of pilesOf(cells)) {
      hooks[cell].checkTarget = checkCell;
      hooks[cell].wants = admits;
      dealing.sizes[cell] = { least: 0, most: capacities[cell] };
    }
    listers.push(listCellMoves);
    dealing.checks.before.push(wrongFilling);
  },
  layout(plan, { rules, pilesOf }) {
    const { capacity = 1 } = rules.cells!;
    const length = faceUpCards(capacity === 'unlimited' ? 13 : capacity);
    for (const cell of pilesOf(cells)) plan.looks[cell] = { spread: 'either', length };
    plan.keepsColumns = true;
  },
  facts,
  refusals: {
    full: ({ ruleset }, move) =>
      ruleset.piles.roles[toOf(move)] === 'cell' && message('refusal-cell-full'),
    'wrong-cell-rank': ({ ruleset }) =>
      message('refusal-wrong-cell-rank', {
        rank: rankName(rankNamed(ruleset.rules.cells?.only ?? 'K')),
      }),
  },
  solving: () => ({
    promises: [...INDIFFERENT, 'plainHomes', 'onlyBuilds', 'noReturns'],
    listDrawn,
  }),
};

function wrongFilling({ rules, pilesOf }: Ruleset, deal: Deal): Message | undefined {
  const count = pilesOf(cells).flatMap((cell) => deal[cell]).length;
  const due = rules.cells?.filled ?? 0;
  return count === due ? undefined : message('deal-cell-count', { count, due });
}

function admits({ ruleset }: Position, _: number, card: Card): boolean {
  const only = ruleset.rules.cells?.only;
  return !only || rankOf(card) === rankNamed(only);
}

function checkCell(position: Position, from: number, to: number, count: number): Check {
  if (position.height(to) === position.ruleset.capacities[to]) return 'full';
  if (count > 1) return 'one-at-a-time';
  return admits(position, to, position.top(from)) ? undefined : 'wrong-cell-rank';
}

function listCellMoves(position: Position, moves: MoveList, distinct: boolean): void {
  const { piles, sources, capacities } = position.ruleset;
  let hasListedEmpty = false;
  for (const to of piles.cells) {
    const height = position.height(to);
    if (height === capacities[to] || (distinct && height === 0 && hasListedEmpty)) continue;
    hasListedEmpty ||= height === 0;
    for (const from of sources) {
      if (from === to || checkSource(position, from) || checkTarget(position, from, to, 1))
        continue;
      const onlySwaps = piles.roles[from] === 'cell' && position.height(from) === 1 && height === 0;
      if (!(distinct && onlySwaps)) moves.add(transferMove(from, to));
    }
  }
}

function facts(rules: Rules): Facts {
  const own = rules.cells!;
  const { count, filled: cards } = own;
  const cells = cellsName(own);
  return {
    setUp: { cells: cellsSetUp(own, cells) },
    play: { cells: message(areFree(own) ? 'cells-free-rule' : 'cells-stack-rule') },
    details: { cells: message('cells-detail', { count }) },
    traits: {
      cells: {
        is: cards ? message('cells-dealt-trait', { cells, cards }) : cells,
        otherwise: message('cells-none-trait'),
      },
    },
  };
}

const areFree = ({ capacity = 1, only }: Cells) => capacity === 1 && !only;

function cellsName(cells: Cells): Message {
  const { count, capacity = 1, only } = cells;
  if (only) return message('cells-for-rank', { count, capacity, rank: rankName(rankNamed(only)) });
  return areFree(cells)
    ? message('cells-free', { count })
    : message('cells-for-cards', { count, capacity });
}

function cellsSetUp({ count, filled: cards = 0 }: Cells, cells: Message): Message {
  if (cards === 0) return message('cells-start-empty', { count, cells });
  if (count === 1 || cards > count)
    return message('cells-start-with-cards', { count, cells, cards });
  return cards === count
    ? message('cells-start-full', { count, cells })
    : message('cells-start-part-full', { count, cells, cards });
}

function listDrawn(position: Position, from: number, moves: MoveList): void {
  for (const to of position.ruleset.piles.cells) {
    if (!checkTarget(position, from, to, 1)) moves.add(transferMove(from, to));
  }
}
