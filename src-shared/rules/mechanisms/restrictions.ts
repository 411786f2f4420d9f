import { message } from '../../messages/message';
import { paragraph } from '../facts';
import { excludes, goesOnlyWith, needs } from '../faults';
import { bothChecks, type PileWords, type TransferCheck } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import type { Check } from '../objection';
import type { Position } from '../position';
import { INDIFFERENT, MOVES_NO_CARD } from '../solving/assumptions';
import { pileRange } from '../table-plan';
import { needsWaste } from './waste';

const settings = (z: Zod) => ({
  cells: {
    /** They take cards only from the waste. */
    fromWaste: z.boolean().optional(),
  },
  reserve: {
    /** Its last pile lies across the others, which are not free until it has gone. */
    capped: z.boolean().optional(),
    /** Its cards may be built on the tableau, but may not fill an empty pile. */
    fillsNoSpace: z.boolean().optional(),
  },
});

/** Limits on how cards reach the cells and leave the reserve. */
export const restrictions: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ cells, reserve }) =>
    Boolean(cells?.fromWaste || reserve?.capped || reserve?.fillsNoSpace),

  faults(rules) {
    const { cells, reserve, tableau, stock } = rules;
    const known = ['piles', 'capped', 'fillsNoSpace'] as const;
    const limited = reserve?.capped
      ? 'reserve.capped'
      : reserve?.fillsNoSpace && 'reserve.fillsNoSpace';
    return [
      cells?.fromWaste && needsWaste('cells.fromWaste', rules),
      cells?.fromWaste &&
        goesOnlyWith('cells.fromWaste', cells, ['count', 'filled', 'fromWaste'], 'cells.'),
      limited && goesOnlyWith(limited, reserve, known, 'reserve.'),
      limited && tableau?.refill && excludes(limited, 'tableau.refill'),
      limited && tableau?.spacesFromReserve && excludes(limited, 'tableau.spacesFromReserve'),
      limited && stock?.to === 'reserve' && excludes(limited, 'stock.to = reserve'),
      reserve?.capped && !reserve.piles[1] && needs('reserve.capped', 'reserve.piles'),
      reserve?.fillsNoSpace && !tableau?.build && needs('reserve.fillsNoSpace', 'tableau.build'),
    ];
  },

  install({ rules: { cells, reserve }, piles, hooks }) {
    for (const cell of cells?.fromWaste ? piles.cells : []) {
      hooks[cell].checkTarget = bothChecks(hooks[cell].checkTarget, checkFromWaste);
      hooks[cell].note = noteFromWaste;
    }
    for (const pile of reserve?.capped ? piles.reserve.slice(0, -1) : []) {
      hooks[pile].checkSource = bothChecks(hooks[pile].checkSource, checkCapGone);
    }
    for (const pile of reserve?.fillsNoSpace ? piles.tableau : []) {
      hooks[pile].checkTarget = bothChecks(hooks[pile].checkTarget, checkNotFromReserve);
    }
  },

  layout({ charts, looks }, { rules, piles }) {
    if (!rules.reserve?.capped) return;
    const cap = piles.names[piles.reserve.at(-1)!];
    for (const pile of piles.reserve.slice(0, -1)) looks[pile].coveredBy = [cap];
    if (rules.reserve.piles.at(-1) === 'u') looks[piles.reserve.at(-1)!] = { spread: 'squared' };
    const wing = (first: number) => ['f', 't'].map((letter) => pileRange(letter, first, first + 3));
    charts.push([wing(1), ['r1 r2', 'r3', 's w'], wing(5)]);
  },

  facts: ({ cells, reserve }) => ({
    setUp: { reserveDeal: reserve?.capped && message('reserve-capped-set-up') },
    play: {
      cells: cells?.fromWaste && message('cells-from-waste'),
      reserveRefills:
        (reserve?.capped || reserve?.fillsNoSpace) &&
        paragraph(
          message('reserve-takes-none'),
          reserve.capped && message('reserve-capped'),
          reserve.fillsNoSpace && message('reserve-fills-no-space'),
        ),
    },
  }),

  solving: () => ({
    promises: [...MOVES_NO_CARD, ...INDIFFERENT, 'plainHomes'],
  }),
};

export const noteFromWaste: PileWords = (position, pile) =>
  position.height(pile) === 0 ? message('caption-from-waste') : undefined;

const checkFromWaste: TransferCheck = ({ ruleset }, from) =>
  from === ruleset.piles.waste ? undefined : 'cell-from-waste';

const checkCapGone = (position: Position): Check =>
  position.height(position.ruleset.piles.reserve.at(-1)!) > 0 ? 'covered' : undefined;

const checkNotFromReserve: TransferCheck = (position, from, to) =>
  position.height(to) === 0 && position.ruleset.piles.roles[from] === 'reserve'
    ? 'reserve-fills-no-space'
    : undefined;
