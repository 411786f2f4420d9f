import {
  ACE,
  FACE_COUNT,
  faceOf,
  KING,
  NO_CARD,
  rankOf,
  SUITS,
  type Card,
  type Face,
} from '../../cards/card';
import { shuffled } from '../../cards/shuffle';
import { cardName, rankIndex, wantedCards } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { paragraph } from '../facts';
import { needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { fromOf, toOf, transferMove, type MoveList } from '../move';
import type { Check } from '../objection';
import type { Position } from '../position';
import { ALL_FACES } from '../relation';
import type { PlanEvent } from '../solving/plan-event';
import type { Weights } from '../solving/weights';
import { gridOf } from './grid';
import { installOwnPlay, ownPlayFaults } from './tableau';

const QUEEN = KING - 1;
const KINGS = ['KC', 'KD', 'KH', 'KS'];
/** From one face to the next of its suit. */
const NEXT = SUITS.length;

const settings = (z: Zod) => ({
  rules: {
    /** The deck is dealt into the first places, and the kings are then removed. */
    dealing: z.enum(['kings-out']).optional(),
    /** Each suit lies unbroken, from ace to queen. */
    goal: z.enum(['loop']),
  },
  tableau: { play: z.enum(['loop']).optional() },
});

/** The places of a grid form one loop, and a gap takes a card that fits either neighbour. */
export const loop: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau, goal, dealing }) =>
    tableau?.play === 'loop' || goal === 'loop' || dealing === 'kings-out',

  faults(rules) {
    const { tableau, goal, dealing, decks, without = [] } = rules;
    const field = 'tableau.play';
    if (tableau?.play !== 'loop')
      return [needs(goal === 'loop' ? 'goal' : 'dealing', 'tableau.play = loop')];
    const piles = tableau.piles.map((_, place) => (place < FACE_COUNT ? 'u' : '')).join();
    return [
      goal !== 'loop' && needs(field, 'goal = loop'),
      dealing !== 'kings-out' && needs(field, 'dealing = kings-out'),
      decks !== 1 && needs(field, 'decks = 1'),
      without.toSorted().join() !== KINGS.join() && needs('dealing', `without = ${KINGS.join()}`),
      !gridOf(rules) && needs(field, 'tableau.shape.kind = grid'),
      tableau.piles.length < FACE_COUNT && needs('dealing', 'tableau.shape'),
      tableau.piles.join() !== piles && needs('dealing', `tableau.piles = ${piles}`),
      tableau.spaces !== 'any' && needs(field, 'tableau.spaces = any'),
      ...ownPlayFaults(rules, ['without', 'dealing']),
    ];
  },

  install(draft) {
    const { piles, pack, hooks, dealing } = draft;
    installOwnPlay(draft, checkGap, listGapMoves);
    for (const place of piles.tableau) {
      hooks[place].wants = fitsGap;
      hooks[place].sign = signOfGap;
      if (place < FACE_COUNT) dealing.sizes[place] = { least: 0, most: 1 };
    }
    dealing.tableau = ({ deal, cards, random }) => {
      const places = shuffled(piles.tableau.slice(0, FACE_COUNT), random);
      cards.splice(0).forEach((face, index) => deal[places[index]].push(face));
    };
    dealing.count = pack.length;
    draft.cardsToGo = cardsAdrift;
  },

  layout(plan) {
    plan.surround = 'beneath';
  },

  gestures: () => ({ lifts: 'card' }),

  facts: () => ({
    kind: 'gaps',
    goal: message('loop-goal'),
    setUp: { zones: message('loop-set-up'), tableauDeal: message('dealing-kings-out') },
    play: { moves: paragraph(message('loop-rule'), message('loop-after-queen')) },
    gist: { moves: message('loop-gist') },
    traits: { build: { is: message('loop-trait'), otherwise: message('gaps-next-trait') } },
  }),

  refusals: {
    'loop-misfit'(position, move) {
      const wanted = wantedByRank(position, toOf(move)).map(wantedCards);
      return wanted.length > 0
        ? message('refusal-loop-misfit', { wanted })
        : message('refusal-loop-dead-gap');
    },
  },

  solving: () => ({
    promises: ['likePlaces', 'plainHomes', 'noReturns'],
    style: 'loop',
    cost: {
      open: loopCost,
      fair: loopCost,
      isWhole: true,
      fairWeights: { toGo: 1, gap: 1, step: 0.02 },
    },
    reasonForMove: loopReason,
  }),
};

/** The card `step` places on, round the loop. */
function beside(position: Position, place: number, step: 1 | -1): Card {
  const { length } = position.ruleset.piles.tableau;
  return position.top((place + step + length) % length);
}

const joins = (left: Card, right: Card) =>
  left !== NO_CARD && right !== NO_CARD && faceOf(left) + NEXT === faceOf(right);

function fitsGap(position: Position, place: number, card: Card): boolean {
  const left = beside(position, place, -1);
  if (rankOf(left) === QUEEN ? rankOf(card) === ACE : joins(left, card)) return true;
  return joins(card, beside(position, place, 1));
}

function checkGap(position: Position, from: number, to: number): Check {
  if (position.height(to) > 0) return 'not-a-gap';
  return fitsGap(position, to, position.top(from)) ? undefined : 'loop-misfit';
}

function listGapMoves(position: Position, moves: MoveList): void {
  const places = position.ruleset.piles.tableau;
  for (const to of places) {
    if (position.height(to) > 0) continue;
    for (const from of places) {
      const card = position.top(from);
      if (card !== NO_CARD && fitsGap(position, to, card)) moves.add(transferMove(from, to));
    }
  }
}

/** The faces that a gap takes. Only the four aces after a queen share a list. */
function wantedByRank(position: Position, place: number): Face[][] {
  const faces = ALL_FACES.filter((face) => fitsGap(position, place, face));
  const aces = faces.filter((face) => rankOf(face) === ACE);
  const lone = faces.map((face) => [face]);
  return aces.length === SUITS.length ? [aces, ...lone.slice(aces.length)] : lone;
}

function signOfGap(position: Position, place: number): Message | undefined {
  const [rank, other] = new Set(wantedByRank(position, place).map(([face]) => rankOf(face)));
  return other === undefined
    ? undefined
    : message('place-either', { rank: rankIndex(rank), other: rankIndex(other) });
}

/** The cards, but for aces, that do not follow the one before them in their suit. */
function cardsAdrift(position: Position): number {
  let count = 0;
  let left = beside(position, 0, -1);
  for (const place of position.ruleset.piles.tableau) {
    const card = position.top(place);
    if (card !== NO_CARD && rankOf(card) !== ACE && !joins(left, card)) count++;
    left = card;
  }
  return count;
}

/** Cards that are in order but for a gap between them are half way there. */
function loopCost(position: Position, weights: Weights): number {
  const places = position.ruleset.piles.tableau;
  let cost = cardsAdrift(position) * weights.toGo;
  let left = position.top(places.findLast((place) => position.height(place) > 0)!);
  for (const place of places) {
    const card = position.top(place);
    if (card === NO_CARD) continue;
    const isInOrder = rankOf(card) === ACE ? rankOf(left) === QUEEN : joins(left, card);
    if (!isInOrder) cost += weights.gap;
    left = card;
  }
  return cost;
}

function loopReason([first, ...later]: readonly PlanEvent[], belief: Position): Message {
  const next = later.find(({ move }) => toOf(move) === fromOf(first.move));
  if (next && !first.nears) return message('hint-opens-gap', { card: cardName(next.card) });
  const right = beside(belief, toOf(first.move), 1);
  const other = joins(first.card, right) ? right : beside(belief, toOf(first.move), -1);
  return message('hint-loop-joins', { card: cardName(first.card), other: cardName(other) });
}
