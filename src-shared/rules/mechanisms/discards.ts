import { NO_CARD, rankOf, RANKS, suitOf, type Card } from '../../cards/card';
import { rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { paragraph, type Facts } from '../facts';
import { excludes, needs } from '../faults';
import { cardsHome } from '../goal';
import type { Mechanism, Zod } from '../mechanism';
import {
  fromOf,
  kindOf,
  PAIR,
  pairMove,
  toOf,
  transferMove,
  type Move,
  type MoveKind,
  type MoveList,
} from '../move';
import type { Check } from '../objection';
import type { Position } from '../position';
import type { Solving } from '../solving/solving';
import { checkSource, settle, turnUpTop } from '../transfer';
import type { Discard, Rules } from '../vocabulary';
import { gridOf, shareLine, touch } from './grid';
import { cardsNamed, heapOf, inPlaceOfFoundations, reasonToDiscard } from './heap';
import { packOf } from './pack';
import { shapeCleared } from './pyramids';

const settings = (z: Zod) => {
  /** On a grid, the two must be `touching`, or `inLine`: in one row or column. */
  const reach = { touching: z.boolean().optional(), inLine: z.boolean().optional() };
  return {
    rules: {
      /** How cards leave for the discard heap, which stands in for the foundations as `f1`. */
      discard: z
        .discriminatedUnion('by', [
          /** Two free cards whose values, ace 1 to king 13, make `sum`. A card worth `sum` goes alone. */
          z.strictObject({ by: z.literal('sum'), sum: z.int().min(2).max(26), ...reach }),
          /** Two free cards of one rank, of the same or neighbouring ranks, or of one suit. */
          z.strictObject({ by: z.enum(['rank', 'near-rank', 'suit']), ...reach }),
          /** A top card, while another top card of its suit is higher. Aces are high. */
          z.strictObject({ by: z.literal('outranked') }),
        ])
        .optional(),
      goal: z.enum(['aces-left']),
    },
  };
};

type PairRule = Extract<Discard, { by: 'sum' | 'rank' | 'near-rank' | 'suit' }>;

export function pairsOf({ discard }: Rules): PairRule | undefined {
  switch (discard?.by) {
    case 'sum':
    case 'rank':
    case 'near-rank':
    case 'suit':
      return discard;
    default:
      return undefined;
  }
}

export const PAIR_KIND: MoveKind = {
  code: PAIR,
  gesture: 'pair',
  pattern: /^([a-z]\d{0,3})\+([a-z]\d{0,3})$/,
  read: ([first, second]) => pairMove(first, second),
  spell: (names, move) => `${names[fromOf(move)]}+${names[toOf(move)]}`,
  check(position, move) {
    const { together, freesPartner, rules, piles } = position.ruleset;
    const [first, second] = [fromOf(move), toOf(move)];
    if (together) return together.check(position, [first, second]);
    const hasTwo = first === piles.waste && rules.stock?.topTwo && position.height(first) > 1;
    if (first === second && !hasTwo) return 'needs-a-partner';
    return (
      (freesPartner?.(position, first, second) ? undefined : checkSource(position, first)) ??
      checkSource(position, second) ??
      checkPair(position, first, second)
    );
  },
  make(position, move) {
    const { together, piles } = position.ruleset;
    if (together) return together.make(position, [fromOf(move), toOf(move)]);
    position.transfer(fromOf(move), piles.foundations[0], 1);
    position.transfer(toOf(move), piles.foundations[0], 1);
    // The first pile may refill from the second, and must not get a face-down card.
    if (position.height(toOf(move)) > 0) turnUpTop(position, toOf(move));
    settle(position, fromOf(move));
    settle(position, toOf(move));
  },
  picked(position, move) {
    const { ruleset } = position;
    if (fromOf(move) !== toOf(move) && !ruleset.together?.isAlwaysSet) return undefined;
    return { cards: cardsNamed(position, [fromOf(move), toOf(move)]), to: heapOf(ruleset) };
  },
};

/** Cards leave for the heap in pairs, or one by one. */
export const discards: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) =>
    pairsOf(rules) !== undefined || rules.discard?.by === 'outranked' || rules.goal === 'aces-left',
  faults(rules) {
    const { discard, goal, stock } = rules;
    const { touching, inLine } = pairsOf(rules) ?? {};
    const [reach, isLimited] = [
      touching ? 'discard.touching' : 'discard.inLine',
      touching || inLine,
    ];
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
      touching && inLine && excludes(reach, 'discard.inLine'),
      isLimited && !gridOf(rules) && needs(reach, 'tableau.shape.kind = grid'),
      isLimited && rules.cells && excludes(reach, 'cells'),
      isLimited && rules.reserve && excludes(reach, 'reserve'),
      isLimited && stock?.to === 'waste' && excludes(reach, 'stock.to = waste'),
    ];
  },
  moveKinds: [PAIR_KIND],
  install(draft) {
    const { rules, pack } = draft;
    draft.hooks[heapOf(draft)].checkTarget = (position, from, _, count) =>
      count > 1 ? 'one-at-a-time' : checkDiscard(position, from);
    draft.listers.push(listDiscards);
    if (rules.goal === 'aces-left') {
      draft.cardsToGo = (position) => pack.length - cardsHome(position) - 4 * rules.decks;
    }
  },
  gestures: ({ discard }) => ({ pairs: discard?.by !== 'outranked', aimsHome: true }),
  facts,
  refusals: { 'not-a-pair': explainPairs, 'needs-a-partner': explainPairs },
  solving,
};

/** Whether the free top cards of two piles leave together, or the top two of one. */
export function checkPair(position: Position, first: number, second: number): Check {
  const { rules } = position.ruleset;
  const discard = pairsOf(rules);
  if (!discard) return 'no-pairs';
  const other = position.fromTop(second, first === second ? 2 : 1);
  if (!match(discard, position.top(first), other)) return 'not-a-pair';
  if (!discard.touching && !discard.inLine) return undefined;
  const { columns } = gridOf(rules)!;
  if (discard.touching) return touch(columns, first, second) ? undefined : 'not-touching';
  return shareLine(columns, first, second) ? undefined : 'not-in-one-line';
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
    default:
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

function facts(rules: Rules): Facts {
  const discard = pairsOf(rules);
  return discard ? pairFacts(discard, rules) : outrankedFacts(rules);
}

const outrankedFacts = ({ decks }: Rules): Facts => ({
  kind: 'discarding',
  goal: message('goal-aces-left', { aces: 4 * decks }),
  play: { leaving: message('outranked-rule') },
  gist: { leaving: message('outranked-gist') },
  traits: inPlaceOfFoundations(message('outranked-trait')),
});

function pairFacts(discard: PairRule, rules: Rules): Facts {
  const match =
    discard.by === 'sum'
      ? message('pairs-by-sum', { sum: discard.sum })
      : message(`pairs-by-${discard.by}`);
  const reach = discard.inLine ? 'line' : discard.touching ? 'touching' : 'any';
  const pairs = { match, reach } as const;
  const [clearsAll, clearsTableau] = [rules.goal === 'all-home', rules.goal === 'clear-tableau'];
  return {
    kind: 'pairing',
    goal: clearsAll ? message('pairs-goal') : clearsTableau && message('pairs-goal-tableau'),
    scoresFor: clearsAll && message('score-aces-left'),
    play: {
      leaving: paragraph(
        message('pairs-rule', pairs),
        discard.by === 'sum' &&
          (hasCourts(rules) ? valuesRule(discard.sum) : message('pairs-ace-value')),
        discard.by === 'near-rank' && message('sequence-does-not-wrap'),
      ),
    },
    gist: { leaving: message('pairs-gist', { ...pairs, clears: shapeCleared(rules) }) },
    details: { goal: clearsTableau && message('pairs-stock-stays-detail') },
    traits: inPlaceOfFoundations(message('pairs-trait', pairs)),
  };
}

const hasCourts = (rules: Rules) => packOf(rules).some((face) => rankOf(face) === RANKS.length - 1);

const valuesRule = (sum: number): Message =>
  sum <= RANKS.length
    ? message('pairs-values-and-single', { rank: rankName(sum - 1) })
    : message('pairs-values');

function explainPairs({ ruleset: { rules } }: Position, move: Move): Message {
  const discard = pairsOf(rules);
  return message(kindOf(move) === PAIR ? 'refusal-not-a-pair' : 'refusal-needs-a-partner', {
    by: discard?.by ?? 'rank',
    sum: discard?.by === 'sum' ? discard.sum : 0,
  });
}

function solving({ discard, tableau, decks, suits, jokers }: Rules): Solving {
  const { by } = discard!;
  const hasNoOtherUse = by === 'sum' && !tableau?.build && tableau?.spaces === 'none';
  return {
    promises: [
      'likePlaces',
      (by === 'sum' || by === 'rank' || by === 'near-rank') && 'suitBlind',
      'drawsCommute',
      'homeIsSafe',
      'plainHomes',
      'plainMoves',
      'onlyBuilds',
      'noReturns',
      'irreversible',
      by === 'outranked' && decks === 1 && !suits && !jokers && 'asInAcesUp',
    ],
    listDrawn,
    dominantMove: hasNoOtherUse
      ? { given: ['homeIsSafe', 'plainHomes', 'onlyBuilds', 'noReturns'], find: loneDiscard }
      : undefined,
    pairing: {
      match: (first, second) => match(discard!, first, second),
      byRank: by === 'sum' || by === 'rank',
    },
    style: by === 'outranked' ? 'outranking' : 'pairing',
    reasonForMove: reasonToDiscard,
  };
}

function listDrawn(position: Position, from: number, moves: MoveList): void {
  const { piles, sources } = position.ruleset;
  if (!checkDiscard(position, from)) moves.add(transferMove(from, piles.foundations[0]));
  for (const other of sources) {
    if (other >= from || position.height(other) === 0) continue;
    if (checkPair(position, other, from) || checkSource(position, other)) continue;
    moves.add(pairMove(other, from));
  }
}

/** A card that pairs with nothing can only be in the way. */
function loneDiscard(position: Position): Move | undefined {
  const { piles } = position.ruleset;
  for (const from of piles.tableau) {
    if (position.height(from) === 0 || checkDiscard(position, from)) continue;
    if (!checkSource(position, from)) return transferMove(from, piles.foundations[0]);
  }
  return undefined;
}
