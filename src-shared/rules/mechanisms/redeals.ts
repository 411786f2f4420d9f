import { turnedDown, turnedUp, UNSEEN, type Card } from '../../cards/card';
import { message } from '../../messages/message';
import { paragraph, type Facts } from '../facts';
import { atMost, excludes, needs } from '../faults';
import type { Effect } from '../hooks';
import { countOrUnlimited, limitOf, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { REDEAL, REDEAL_MOVE, type MoveKind } from '../move';
import type { Check } from '../objection';
import type { Position } from '../position';
import type { Shuffle, Solving } from '../solving/solving';
import { settle, turnUpTop } from '../transfer';
import type { Redeal, Rules } from '../vocabulary';
import { gatherFromRight, reshuffle } from './gathering';
import { packOf } from './pack';
import { putUnderStock } from './stock';

const settings = (z: Zod) => ({
  redeal: {
    kind: z.enum([
      /** Each pile is read from the top, left to right, and the list is cut into fours. */
      'regroup',
      /** The tableau is shuffled and dealt in threes. */
      'shuffle',
      /** The bottom card of each pile goes to its top. */
      'rotate',
      /** The piles are picked up from the right and dealt round again. */
      'gather',
      /** The same, but each pile is read from its top. */
      'peel',
      /** The tableau is shuffled into the stock, and each pile is then refilled in turn. */
      'restock',
      /** Each pile is read from the top, left to right, and dealt in ever shorter sweeps to and fro. */
      'sweeps',
    ]),
    count: countOrUnlimited(z, MOST.redeals),
    /**
     * A dealt starter that is taken back makes more cards than the fours hold, and the last pile
     * takes them. The first revisions of Cruel and its kin lack this, and lose those cards.
     */
    keepsExtra: z.literal(true).optional(),
  },
});

const REDEAL_KIND: MoveKind = {
  code: REDEAL,
  gesture: 'redeal',
  pattern: /^d$/,
  read: () => REDEAL_MOVE,
  spell: () => 'd',
  check: checkRedeal,
  make(position) {
    const { redeals: allowed, redeal } = position.ruleset;
    if (allowed !== Infinity) position.redeals++;
    redeal?.make(position);
  },
};

const shufflesCards = (redeal?: Redeal) => redeal?.kind === 'shuffle' || redeal?.kind === 'restock';

const REGROUPED_PILE = 4;
const SHUFFLED_FAN = 3;

/** A mechanism that adds a `kind` sets the draft's `redeal.make`. */
export const redeals: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ redeal }) => redeal !== undefined,
  faults(rules) {
    const { redeal, tableau, stock } = rules;
    const field = 'tableau.piles';
    return [
      !tableau && needs('redeal', 'tableau'),
      redeal?.kind === 'restock' &&
        tableau?.refill?.from.join() !== 'stock' &&
        needs('redeal.kind', 'tableau.refill.from = stock'),
      redeal?.kind === 'restock' &&
        stock?.to !== 'refills' &&
        needs('redeal.kind', 'stock.to = refills'),
      redeal?.kind === 'sweeps' &&
        tableau?.piles.length === 1 &&
        needs('redeal.kind', 'tableau.piles.1'),
      redeal?.kind !== 'sweeps' &&
        tableau?.piles.join('').includes('d') && {
          field,
          problem: message('fault-face-down', { field, other: 'redeal' }),
        },
      tableau?.limit !== undefined && excludes('redeal', 'tableau.limit'),
      redeal?.kind === 'regroup' &&
        !redeal.keepsExtra &&
        mostInTableau(rules) > REGROUPED_PILE * (tableau?.piles.length ?? 0) &&
        needs('redeal.kind', 'redeal.keepsExtra'),
      // Each shuffle is seeded by the count of redeals.
      shufflesCards(redeal) &&
        redeal?.count === 'unlimited' &&
        atMost('redeal.count', MOST.redeals),
    ];
  },
  moveKinds: [REDEAL_KIND],
  install(draft) {
    const { kind, count } = draft.rules.redeal!;
    draft.redeals = limitOf(count);
    draft.redeal = {
      check: (position) =>
        kind === 'regroup' && isInFours(position) ? 'redeal-changes-nothing' : undefined,
      make: WAYS[kind] ?? (() => {}),
    };
    draft.listers.push((position, moves) => {
      if (!checkRedeal(position)) moves.add(REDEAL_MOVE);
    });
  },
  layout({ buttons }) {
    buttons.push('d');
  },
  facts,
  solving,
};

function mostInTableau(rules: Rules): number {
  const starters = (rules.foundations ?? []).reduce((sum, { dealt = 0 }) => sum + dealt, 0);
  const staysHome = !rules.takeBack || rules.takeBack === 'above-starter';
  return packOf(rules).length - (staysHome ? starters : 0);
}

function checkRedeal(position: Position): Check {
  const { redeal, redeals: allowed } = position.ruleset;
  if (!redeal) return 'no-redeals';
  return position.redeals < allowed ? redeal.check(position) : 'no-redeals-left';
}

const WAYS: Partial<Record<Redeal['kind'], Effect>> = {
  regroup(position) {
    const { rules, piles } = position.ruleset;
    const { tableau } = piles;
    const cards = tableau.flatMap((pile) => position.takeAll(pile).reverse());
    for (const pile of tableau) {
      const share = rules.redeal?.keepsExtra
        ? shareOf(position, pile, REGROUPED_PILE)
        : REGROUPED_PILE;
      lay(position, pile, cards.splice(0, share).reverse());
    }
  },
  shuffle(position) {
    const { tableau } = position.ruleset.piles;
    const cards = reshuffle(position, gatherFromRight(position, tableau));
    for (const pile of tableau)
      lay(position, pile, cards.splice(0, shareOf(position, pile, SHUFFLED_FAN)));
  },
  rotate(position) {
    for (const pile of position.ruleset.piles.tableau) {
      const cards = position.takeAll(pile);
      lay(position, pile, [...cards.slice(1), ...cards.slice(0, 1)]);
    }
  },
  peel(position) {
    const { tableau } = position.ruleset.piles;
    const cards = tableau.flatMap((pile) => position.takeAll(pile)).reverse();
    cards.forEach((card, index) => position.push(tableau[index % tableau.length], card));
  },
  gather(position) {
    const { tableau } = position.ruleset.piles;
    gatherFromRight(position, tableau).forEach((card, index) =>
      position.push(tableau[index % tableau.length], card),
    );
  },
  restock(position) {
    const { tableau, stock } = position.ruleset.piles;
    const cards = reshuffle(position, gatherFromRight(position, [...tableau, stock]));
    putUnderStock(
      position,
      cards.map((card) => card | UNSEEN),
    );
    for (const pile of tableau) settle(position, pile);
  },
  sweeps(position) {
    const { tableau } = position.ruleset.piles;
    const cards = tableau.flatMap((pile) => position.takeAll(pile).reverse());
    for (let sweep = [...tableau]; sweep.length > 0; sweep = sweep.slice(1).reverse()) {
      cards.splice(0, sweep.length).forEach((card, index) => {
        position.push(sweep[index], index === 0 ? turnedUp(card) : turnedDown(card));
      });
    }
    cards.forEach((card, index) => {
      position.push(tableau[1 + (index % (tableau.length - 1))], turnedUp(card));
    });
    for (const pile of tableau) if (position.height(pile) > 0) turnUpTop(position, pile);
  },
};

/** The last pile takes all that is left, as cards taken back can make more than were dealt. */
const shareOf = ({ ruleset }: Position, pile: number, size: number) =>
  pile === ruleset.piles.tableau.length - 1 ? Infinity : size;

function isInFours(position: Position): boolean {
  const { tableau } = position.ruleset.piles;
  let left = position.countIn(tableau);
  for (const pile of tableau) {
    if (position.height(pile) !== Math.min(left, REGROUPED_PILE)) return false;
    left -= position.height(pile);
  }
  return true;
}

function lay(position: Position, pile: number, cards: readonly Card[]): void {
  for (const card of cards) position.push(pile, card);
}

function facts({ redeal }: Rules): Facts {
  const { kind, count } = redeal!;
  return {
    play: {
      redeal: paragraph(
        count === 'unlimited'
          ? message('redeal-unlimited')
          : message('redeal-limited', { times: count }),
        message(`redeal-${kind}`),
      ),
    },
    details: { redeal: message('redeal-detail', { count }) },
    traits: {
      redeal: {
        is: message(`redeal-${kind}-trait`, { count }),
        otherwise: message('redeal-none-trait'),
      },
    },
  };
}

function solving({ redeal }: Rules): Solving {
  const isShuffled = shufflesCards(redeal);
  const sparesStock = redeal?.kind !== 'restock';
  const keepsOrder = isShuffled ? undefined : hasRedealLeft;
  return {
    promises: [
      'likePlaces',
      !isShuffled && 'suitBlind',
      sparesStock && 'drawsCommute',
      'homeIsSafe',
      'plainHomes',
      'plainMoves',
      sparesStock && 'noReturns',
      'irreversible',
    ],
    ordersColumns: keepsOrder,
    disturbs: keepsOrder,
    shuffle: isShuffled ? REDEAL_SHUFFLE : undefined,
  };
}

const hasRedealLeft = (position: Position) => position.redeals < position.ruleset.redeals;

export const REDEAL_SHUFFLE: Shuffle = {
  isMadeBy: (_, move) => move === REDEAL_MOVE,
  isToCome: hasRedealLeft,
  forgo(position) {
    position.redeals = position.ruleset.redeals;
  },
};
