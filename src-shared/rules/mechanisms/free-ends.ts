import { message } from '../../messages/message';
import type { Facts } from '../facts';
import { excludes, goesOnlyWith, needs, type Faults } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { FROM_BOTTOM, fromOf, pairMove, pileMove, toOf } from '../move';
import type { Move, MoveKind, MoveList } from '../move';
import type { Check } from '../objection';
import { hasHiddenCards } from '../phrases/piles';
import type { Position } from '../position';
import type { Ruleset } from '../ruleset';
import type { Solving } from '../solving/solving';
import { faceUpCards } from '../table-plan';
import { checkTransfer, transfer } from '../transfer';
import type { Rules } from '../vocabulary';
import { PAIR_KIND, pairsOf } from './discards';
import { plainSetFaults } from './forced-waste';
import { heapOf } from './heap';
import { drawSize } from './stock';

const settings = (z: Zod) => ({
  /** A column's first card may go home as well as its last. */
  tableau: { bothEnds: z.boolean().optional() },
  stock: {
    /** The waste's top card may pair with the one under it. */
    topTwo: z.boolean().optional(),
    /** The waste is spread, and its oldest card is free too. */
    bothEnds: z.boolean().optional(),
  },
});

const BOTTOM_PAIR = 7;
const PLANNED_WASTE = 16;

// A pile's bottom card plays as it would from the top, so it is brought there first.
const BOTTOM_KIND: MoveKind = {
  code: FROM_BOTTOM,
  gesture: 'set',
  pattern: /^([a-z]\d{0,3})\^-([a-z]\d{0,3})$/,
  read: ([from, to]) => pileMove(FROM_BOTTOM, from, to),
  spell: (names, move) => `${names[fromOf(move)]}^-${names[toOf(move)]}`,
  check: (position, move) =>
    withBottomOnTop(position, fromOf(move), () =>
      position.ruleset.piles.roles[toOf(move)] === 'foundation'
        ? checkTransfer(position, fromOf(move), toOf(move), 1)
        : 'bottom-goes-home',
    ),
  make(position, move) {
    raiseBottom(position, fromOf(move));
    transfer(position, fromOf(move), toOf(move), 1);
  },
  picked: (position, move) => ({ cards: [position.cardAt(fromOf(move), 0)], to: toOf(move) }),
};

const asPair = (move: Move) => pairMove(fromOf(move), toOf(move));

const BOTTOM_PAIR_KIND: MoveKind = {
  code: BOTTOM_PAIR,
  gesture: 'set',
  pattern: /^([a-z]\d{0,3})\^\+([a-z]\d{0,3})$/,
  read: ([from, to]) => pileMove(BOTTOM_PAIR, from, to),
  spell: (names, move) => `${names[fromOf(move)]}^+${names[toOf(move)]}`,
  check: (position, move) =>
    withBottomOnTop(position, fromOf(move), () =>
      // Two cards are the top two, and a move has only one spelling.
      fromOf(move) === toOf(move) && position.height(toOf(move)) === 2
        ? 'no-separate-bottom'
        : PAIR_KIND.check(position, asPair(move)),
    ),
  make(position, move) {
    raiseBottom(position, fromOf(move));
    PAIR_KIND.make(position, asPair(move));
  },
  picked: (position, move) => ({
    cards: [position.cardAt(fromOf(move), 0), position.top(toOf(move))],
    to: heapOf(position.ruleset),
  }),
};

/** More of a pile is in play than its top card. */
export const freeEnds: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau, stock }) => Boolean(tableau?.bothEnds || stock?.topTwo || stock?.bothEnds),
  faults: (rules) => [...columnFaults(rules), ...wasteFaults(rules)],
  moveKinds: [BOTTOM_KIND, BOTTOM_PAIR_KIND],
  install({ rules, piles, hooks, listers }) {
    listers.push(listMoves);
    if (!rules.stock?.topTwo) return;
    hooks[piles.waste].spread = rules.stock.bothEnds
      ? undefined
      : (position) => Math.max(2, drawSize(position));
  },
  layout(plan, ruleset) {
    const { rules, piles } = ruleset;
    plan.freeBottoms = openEnded(ruleset).map((pile) => piles.names[pile]);
    if (rules.stock?.bothEnds) {
      plan.looks[piles.waste] = { spread: 'down', length: faceUpCards(PLANNED_WASTE, true) };
      plan.tall.push('talon');
    } else if (rules.stock?.topTwo && Math.max(...ruleset.draws) === 1) {
      plan.looks[piles.waste] = { spread: 'packet', room: { columns: 1.3 } };
    }
  },
  gestures: ({ stock }) => (stock?.topTwo ? { sets: 'any' } : {}),
  facts,
  solving,
};

function columnFaults(rules: Rules): Faults {
  const { tableau, foundations, stock, redeal, goal } = rules;
  if (!tableau?.bothEnds) return [];
  const field = 'tableau.bothEnds';
  return [
    !foundations && needs(field, 'foundations'),
    ...plainSetFaults(field, rules),
    goesOnlyWith(field, tableau, ['piles', 'groups', 'spaces', 'bothEnds'], 'tableau.'),
    tableau.spaces !== 'none' && needs(field, 'tableau.spaces = none'),
    stock?.to === 'hand' && excludes(field, 'stock.to = hand'),
    redeal && excludes(field, 'redeal'),
    goal !== 'all-home' && goal !== 'clear-tableau' && needs(field, 'goal = all-home'),
    hasHiddenCards(tableau.piles) && {
      field: 'tableau.piles',
      problem: message('fault-face-down', { field: 'tableau.piles', other: field }),
    },
  ];
}

function wasteFaults(rules: Rules): Faults {
  const { stock } = rules;
  if (!stock?.topTwo) return [stock?.bothEnds && needs('stock.bothEnds', 'stock.topTwo')];
  const field = 'stock.topTwo';
  return [
    !pairsOf(rules) && needs(field, 'discard.by = sum', 'discard.by = rank'),
    stock.to !== 'waste' && needs(field, 'stock.to = waste'),
    goesOnlyWith(field, stock, ['to', 'draw', 'passes', 'topTwo', 'bothEnds'], 'stock.'),
  ];
}

const openEnded = ({ rules, piles }: Ruleset): readonly number[] =>
  rules.tableau?.bothEnds ? piles.tableau : rules.stock?.bothEnds ? [piles.waste] : [];

export function hasFreeBottom(position: Position, pile: number): boolean {
  return position.height(pile) > 1 && openEnded(position.ruleset).includes(pile);
}

function raiseBottom(position: Position, pile: number): void {
  const [bottom, ...rest] = position.takeAll(pile);
  for (const card of rest) position.push(pile, card);
  position.push(pile, bottom);
}

function withBottomOnTop(position: Position, pile: number, check: () => Check): Check {
  if (!openEnded(position.ruleset).includes(pile)) return 'covered';
  if (position.height(pile) < 2) return 'no-separate-bottom';
  const mark = position.mark();
  raiseBottom(position, pile);
  const objection = check();
  position.rewind(mark);
  return objection;
}

function listMoves(position: Position, moves: MoveList): void {
  const { rules, piles, sources } = position.ruleset;
  const topTwo = pairMove(piles.waste, piles.waste);
  if (rules.stock?.topTwo && !PAIR_KIND.check(position, topTwo)) moves.add(topTwo);
  for (const from of openEnded(position.ruleset)) {
    withBottomOnTop(position, from, () => {
      for (const to of piles.foundations) {
        if (!checkTransfer(position, from, to, 1)) moves.add(pileMove(FROM_BOTTOM, from, to));
      }
      for (const other of rules.discard ? sources : []) {
        if (other === from && position.height(from) === 2) continue;
        if (PAIR_KIND.check(position, pairMove(from, other))) continue;
        moves.add(pileMove(BOTTOM_PAIR, from, other));
      }
      return undefined;
    });
  }
}

function facts({ tableau, stock }: Rules): Facts {
  if (tableau?.bothEnds) {
    return {
      play: { moves: message('free-ends-columns') },
      gist: { moves: message('free-ends-columns-gist') },
      traits: { groups: { is: message('free-ends-columns-trait') } },
    };
  }
  const free = stock?.bothEnds ? 'ends' : 'top-two';
  return {
    play: { waste: message('free-ends-waste', { free }) },
    details: { openStock: message('free-ends-waste-trait', { free }) },
    traits: {
      waste: {
        is: message('free-ends-waste-trait', { free }),
        otherwise: message('waste-plain-trait'),
      },
    },
  };
}

/** The moves of a card just drawn that the plain pairs leave out. */
function listDrawn(position: Position, from: number, moves: MoveList): void {
  const [topTwo, ends] = [pairMove(from, from), pileMove(BOTTOM_PAIR, from, from)];
  if (!PAIR_KIND.check(position, topTwo)) moves.add(topTwo);
  if (!BOTTOM_PAIR_KIND.check(position, ends)) moves.add(ends);
}

function solving({ tableau, stock }: Rules): Solving {
  return {
    promises: [
      'likePlaces',
      'suitBlind',
      stock?.topTwo && stock.passes === 1 && stock.draw === 1 && 'drawsCommute',
      'homeIsSafe',
      'plainHomes',
      !tableau?.bothEnds && 'plainMoves',
      // A column's height no longer says which cards it holds.
      !tableau?.bothEnds && 'onlyBuilds',
      'noReturns',
      'irreversible',
    ],
    listDrawn: stock?.topTwo ? listDrawn : undefined,
  };
}
