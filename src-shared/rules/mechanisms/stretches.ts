import { rankOf, suitOf, type Card, type Face } from '../../cards/card';
import { faceName, faceNamed } from '../../cards/names';
import { message, type Message } from '../../messages/message';
import { pickOut, type Deal, type Dealer } from '../deal';
import type { Facts } from '../facts';
import { excludes, needs } from '../faults';
import { countUpTo } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { fromOf, pileMove, STOCK_MOVE, toOf, transferMove } from '../move';
import type { MoveKind, MoveList } from '../move';
import type { Check } from '../objection';
import type { Position } from '../position';
import type { Ruleset } from '../ruleset';
import type { Weights } from '../solving/weights';
import type { Discard, Rules } from '../vocabulary';
import { closeUp } from './closing-up';
import { cardsCleared, heapOf, inPlaceOfFoundations } from './heap';
import { checkStock } from './stock';
import { firstSpace, installOwnPlay, ownPlayFaults } from './tableau';

const settings = (z: Zod) => ({
  rules: {
    discard: z
      .discriminatedUnion('by', [
        /** Two or more cards in a row that add up to one of `totals`. A court card counts 10. */
        z.strictObject({
          by: z.literal('total'),
          totals: z.array(z.int().min(2).max(100)).min(1).max(6).readonly(),
        }),
        /** At most `most` cards in a row, between two that share a suit or a rank. */
        z.strictObject({ by: z.literal('between'), most: countUpTo(z, 4) }),
      ])
      .optional(),
    /** The queen of hearts is dealt first, and the king of hearts last. */
    dealing: z.enum(['royal-ends']).optional(),
  },
  tableau: { play: z.enum(['stretches']).optional() },
});

type StretchRule = Extract<Discard, { by: 'total' | 'between' }>;

const ruleOf = ({ discard }: Rules): StretchRule | undefined =>
  discard?.by === 'total' || discard?.by === 'between' ? discard : undefined;

const STRETCH = 5;

const stretchMove = (first: number, last: number) =>
  pileMove(STRETCH, Math.min(first, last), Math.max(first, last));

const placesOf = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const STRETCH_KIND: MoveKind = {
  code: STRETCH,
  gesture: 'set',
  pattern: /^([a-z]\d{0,3})\.\.([a-z]\d{0,3})$/,
  read: ([first, last]) => stretchMove(first, last),
  spell: (names, move) => `${names[fromOf(move)]}..${names[toOf(move)]}`,
  check(position, move) {
    if (!ruleOf(position.ruleset.rules)) return 'no-stretches';
    if (fromOf(move) === toOf(move)) return 'stretch-of-one';
    return checkStretch(position, fromOf(move), toOf(move));
  },
  make(position, move) {
    const heap = heapOf(position.ruleset);
    for (let place = fromOf(move); place <= toOf(move); place++) position.transfer(place, heap, 1);
    closeUp(position);
  },
  picked: (position, move) => ({
    cards: placesOf(fromOf(move), toOf(move)).map((place) => position.top(place)),
    to: heapOf(position.ruleset),
  }),
};

/** Cards that lie side by side in a line leave together, and the line closes up. */
export const stretches: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) =>
    Boolean(ruleOf(rules)) || rules.tableau?.play === 'stretches' || rules.dealing === 'royal-ends',
  faults(rules) {
    const { tableau, dealing } = rules;
    const hasEnds = dealing === 'royal-ends';
    if (tableau?.play !== 'stretches') {
      return [needs(hasEnds ? 'dealing' : 'discard', 'tableau.play = stretches')];
    }
    return [
      !ruleOf(rules) && needs('tableau.play', 'discard.by = total', 'discard.by = between'),
      tableau.shape?.kind !== 'line' && needs('tableau.play', 'tableau.shape.kind = line'),
      tableau.spaces !== 'none' && needs('tableau.play', 'tableau.spaces = none'),
      dealing && !hasEnds && excludes('tableau.play', 'dealing'),
      hasEnds && rules.without && excludes('dealing', 'without'),
      hasEnds && rules.suits && excludes('dealing', 'suits'),
      ...ownPlayFaults(rules, ['suits', 'without', 'stock', 'discard', 'spare', 'dealing']),
    ];
  },
  moveKinds: [STRETCH_KIND],
  install(draft) {
    installOwnPlay(draft, () => 'line-is-fixed', listStretches);
    draft.hooks[heapOf(draft)].checkTarget = (position, from) => checkStretch(position, from, from);
    if (draft.rules.dealing !== 'royal-ends') return;
    draft.dealing.arrange.push(placeRoyalEnds);
    draft.dealing.checks.after.push(wrongEnds);
  },
  gestures: () => ({ sets: 'ends', aimsHome: true, lifts: 'card' }),
  facts,
  refusals: {
    'wrong-total': ({ ruleset }) => {
      const rule = ruleOf(ruleset.rules);
      return rule?.by === 'total' && message('refusal-wrong-total', { totals: rule.totals });
    },
    'stretch-too-long': ({ ruleset }) => {
      const rule = ruleOf(ruleset.rules);
      return rule?.by === 'between' && message('refusal-stretch-too-long', { cards: rule.most });
    },
  },
  solving: (rules) => ({
    promises: [
      'likePlaces',
      ruleOf(rules)?.by === 'total' && 'suitBlind',
      'drawsCommute',
      'plainHomes',
      'noReturns',
      'irreversible',
    ],
    // A stretch that can leave still can when the line is longer.
    dominantMove: {
      given: ['drawsCommute'],
      find: (position) => (checkStock(position) ? undefined : STOCK_MOVE),
    },
    style: 'stretches',
    cost: { open: lineCost, fair: lineCost, isWhole: true },
    reasonForMove: ([first]) => cardsCleared(first),
  }),
};

const pipsOf = (card: Card) => Math.min(10, rankOf(card) + 1);

const areAlike = (first: Card, second: Card) =>
  rankOf(first) === rankOf(second) || suitOf(first) === suitOf(second);

function checkStretch(position: Position, first: number, last: number): Check {
  const { rules, piles } = position.ruleset;
  const rule = ruleOf(rules)!;
  const holdsCard = (place: number) =>
    piles.roles[place] === 'tableau' && position.height(place) > 0;
  if (!holdsCard(last)) return 'not-in-line';
  if (rule.by === 'between') {
    if (last - first >= rule.most) return 'stretch-too-long';
    const isFlanked = first > 0 && holdsCard(last + 1);
    return isFlanked && areAlike(position.top(first - 1), position.top(last + 1))
      ? undefined
      : 'not-between';
  }
  let total = 0;
  for (let place = first; place <= last; place++) total += pipsOf(position.top(place));
  return first < last && rule.totals.includes(total) ? undefined : 'wrong-total';
}

function listStretches(position: Position, moves: MoveList): void {
  const rule = ruleOf(position.ruleset.rules)!;
  const end = firstSpace(position);
  const most = rule.by === 'total' ? Math.max(...rule.totals) : rule.most;
  for (let first = 0; first < end; first++) {
    for (let last = first, size = 0; last < end; last++) {
      size += rule.by === 'total' ? pipsOf(position.top(last)) : 1;
      if (size > most) break;
      if (rule.by === 'total' && !rule.totals.includes(size)) continue;
      if (checkStretch(position, first, last)) continue;
      moves.add(
        first < last ? stretchMove(first, last) : transferMove(first, heapOf(position.ruleset)),
      );
    }
  }
}

/** Awkward cards should go first: those that are not tens, or not of the suit that must last. */
function lineCost(position: Position, weights: Weights): number {
  const byTotal = ruleOf(position.ruleset.rules)?.by === 'total';
  const length = firstSpace(position);
  let awkward = 0;
  for (let place = 0; place < length; place++) {
    const card = position.top(place);
    if (byTotal ? pipsOf(card) < 10 : suitOf(card) !== suitOf(position.top(0))) awkward++;
  }
  return awkward * weights.tableau + length * weights.folds;
}

const ROYAL_ENDS = [faceNamed('QH'), faceNamed('KH')];

function placeRoyalEnds(dealer: Dealer): void {
  const [queen, king] = ROYAL_ENDS.map((end) => pickOut(dealer, (face) => face === end) as Face);
  dealer.cards = [queen, ...dealer.cards, king];
}

function wrongEnds({ rules, piles }: Ruleset, deal: Deal): Message | undefined {
  const [first, last] = [deal[0][0], deal[rules.stock ? piles.stock : piles.tableau.length - 1][0]];
  if (first === ROYAL_ENDS[0] && last === ROYAL_ENDS[1]) return undefined;
  return message('deal-wrong-ends', { first: faceName(first), last: faceName(last) });
}

function facts(rules: Rules): Facts {
  const rule = ruleOf(rules)!;
  const hasEnds = rules.dealing === 'royal-ends';
  const clearsAll = rules.goal === 'all-home';
  const [leaving, gist] =
    rule.by === 'total'
      ? [
          message('stretches-total-rule', { totals: rule.totals }),
          message('stretches-total-gist', { totals: rule.totals }),
        ]
      : [
          message('stretches-between-rule', { cards: rule.most }),
          message('stretches-between-gist'),
        ];
  return {
    kind: 'stretches',
    goal:
      hasEnds && rules.spare === ROYAL_ENDS.length
        ? message('stretches-royal-goal')
        : clearsAll
          ? message('sets-goal')
          : rules.goal === 'clear-tableau' && message('sets-goal-tableau'),
    scoresFor: clearsAll && message('score-aces-left'),
    setUp: { tableauDeal: hasEnds && message('dealing-royal-ends') },
    play: { leaving: [leaving, message('stretches-picking', { by: rule.by })] },
    gist: { leaving: gist },
    gistSaysAll: true,
    traits: inPlaceOfFoundations(gist),
  };
}
