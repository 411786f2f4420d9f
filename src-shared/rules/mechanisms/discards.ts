import { NO_CARD, rankOf, suitOf, type Card } from '../../cards/card';
import { message } from '../../messages/message';
import { excludes, needs } from '../faults';
import { cardsHome } from '../goal';
import type { Mechanism, Zod } from '../mechanism';
import { fromOf, PAIR, pairMove, toOf, transferMove, type MoveKind, type MoveList } from '../move';
import type { Check } from '../objection';
import { undealt } from '../piles';
import type { Position } from '../position';
import { checkSource, settle } from '../transfer';
import type { Discard } from '../vocabulary';
import { gridOf, touch } from './grid';
import { wrongHomeCount } from './starters';

const settings = (z: Zod) => {
  const touching = z.boolean().optional();
  return {
    rules: {
      /** How cards leave for the discard heap, which stands in for the foundations as `f1`. */
      discard: z
        .discriminatedUnion('by', [
          /** Two free cards whose values, ace 1 to king 13, make `sum`. A card worth `sum` goes alone. */
          z.strictObject({ by: z.literal('sum'), sum: z.int().min(2).max(26), touching }),
          /** Two free cards of one rank, of the same or neighbouring ranks, or of one suit. */
          z.strictObject({ by: z.enum(['rank', 'near-rank', 'suit']), touching }),
          /** A top card, while another top card of its suit is higher. Aces are high. */
          z.strictObject({ by: z.literal('outranked') }),
        ])
        .optional(),
      goal: z.enum(['aces-left']),
    },
  };
};

const PAIR_KIND: MoveKind = {
  code: PAIR,
  gesture: 'pair',
  pattern: /^([a-z]\d{0,3})\+([a-z]\d{0,3})$/,
  read: ([first, second]) => pairMove(first, second),
  spell: (names, move) => `${names[fromOf(move)]}+${names[toOf(move)]}`,
  check(position, move) {
    const [first, second] = [fromOf(move), toOf(move)];
    if (first === second) return 'needs-a-partner';
    return (
      checkSource(position, first) ??
      checkSource(position, second) ??
      checkPair(position, first, second)
    );
  },
  make(position, move) {
    const heap = position.ruleset.piles.foundations[0];
    position.transfer(fromOf(move), heap, 1);
    position.transfer(toOf(move), heap, 1);
    settle(position, fromOf(move));
    settle(position, toOf(move));
  },
};

export const discards: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ discard, goal }) => discard !== undefined || goal === 'aces-left',
  faults(rules) {
    const { discard, goal, stock } = rules;
    const touching = discard?.by !== 'outranked' && discard?.touching;
    return [
      goal === 'aces-left' &&
        discard?.by !== 'outranked' &&
        needs('goal', 'discard.by = outranked'),
      goal === 'aces-left' &&
        rules.without?.some((name) => name[0] === 'A') &&
        excludes('goal', 'without'),
      discard?.by === 'outranked' &&
        goal !== 'aces-left' &&
        needs('discard.by', 'goal = aces-left'),
      !rules.tableau && needs('discard', 'tableau'),
      rules.foundations && excludes('discard', 'foundations'),
      touching && !gridOf(rules) && needs('discard.touching', 'tableau.shape.kind = grid'),
      touching && rules.cells && excludes('discard.touching', 'cells'),
      touching && rules.reserve && excludes('discard.touching', 'reserve'),
      touching && stock?.to === 'waste' && excludes('discard.touching', 'stock.to = waste'),
    ];
  },
  piles: () => [{ role: 'foundation', dealt: undealt(1) }],
  moveKinds: [PAIR_KIND],
  install(draft) {
    const { rules, pack, piles, dealing } = draft;
    const heap = draft.hooks[piles.foundations[0]];
    heap.checkSource = () => 'stays-home';
    heap.checkTarget = (position, from, _, count) =>
      count > 1 ? 'one-at-a-time' : checkDiscard(position, from);
    heap.wants = () => true;
    draft.listers.push(listDiscards);
    dealing.sizes[piles.foundations[0]] = undefined;
    dealing.checks.after.push(wrongHomeCount);
    if (rules.goal === 'aces-left') {
      draft.cardsToGo = (position) => pack.length - cardsHome(position) - 4 * rules.decks;
    }
  },
  layout({ looks }, { piles }) {
    looks[piles.foundations[0]] = {
      spread: 'squared',
      sign: message('place-discards'),
      spent: true,
    };
  },
  gestures: ({ discard }) => ({ pairs: discard?.by !== 'outranked', aimsHome: true }),
};

/** Whether the free top cards of two piles leave together. */
export function checkPair(position: Position, first: number, second: number): Check {
  const { rules } = position.ruleset;
  const { discard } = rules;
  if (!discard || discard.by === 'outranked') return 'no-pairs';
  if (!match(discard, position.top(first), position.top(second))) return 'not-a-pair';
  const grid = discard.touching && gridOf(rules);
  return grid && !touch(grid.columns, first, second) ? 'not-touching' : undefined;
}

export function match(discard: Discard, first: Card, second: Card): boolean {
  switch (discard.by) {
    case 'sum':
      return valueOf(first) + valueOf(second) === discard.sum;
    case 'rank':
      return rankOf(first) === rankOf(second);
    case 'near-rank':
      return Math.abs(rankOf(first) - rankOf(second)) <= 1;
    case 'suit':
      return suitOf(first) === suitOf(second);
    case 'outranked':
      return false;
  }
}

const valueOf = (card: Card) => rankOf(card) + 1;
const acesHigh = (card: Card) => (rankOf(card) + 12) % 13;

/** Whether the free top card of a pile leaves by itself. */
export function checkDiscard(position: Position, from: number): Check {
  const { rules, piles } = position.ruleset;
  const card = position.top(from);
  if (rules.discard?.by !== 'outranked') {
    const goesAlone = rules.discard?.by === 'sum' && valueOf(card) === rules.discard.sum;
    return goesAlone ? undefined : 'needs-a-partner';
  }
  for (const pile of piles.tableau) {
    const other = position.top(pile);
    if (other === NO_CARD || suitOf(other) !== suitOf(card)) continue;
    if (acesHigh(other) > acesHigh(card)) return undefined;
  }
  return 'not-outranked';
}

const freePiles = new Uint8Array(256);

function listDiscards(position: Position, moves: MoveList): void {
  const { piles, sources } = position.ruleset;
  let free = 0;
  for (const from of sources) {
    if (checkSource(position, from)) continue;
    if (!checkDiscard(position, from)) moves.add(transferMove(from, piles.foundations[0]));
    for (let index = 0; index < free; index++) {
      if (!checkPair(position, freePiles[index], from)) moves.add(pairMove(freePiles[index], from));
    }
    freePiles[free++] = from;
  }
}
