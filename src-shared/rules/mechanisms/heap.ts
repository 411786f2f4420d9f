import type { Card } from '../../cards/card';
import { cardName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import type { Facts } from '../facts';
import { atMost, excludes, needs } from '../faults';
import { cardsHome } from '../goal';
import { countUpTo, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { pairMove, type Move, type MoveKind } from '../move';
import { undealt, type Piles } from '../piles';
import type { Position } from '../position';
import { INDIFFERENT, MOVES_NO_CARD } from '../solving/assumptions';
import type { PlanEvent } from '../solving/plan-event';
import { packOf } from './pack';
import { wrongHomeCount } from './starters';

const settings = (z: Zod) => ({
  rules: {
    /** Every card is discarded but for `spare` of them. */
    goal: z.enum(['few-left']),
    spare: countUpTo(z, MOST.cards).optional(),
  },
});

const SET = 4;
const PILE_BITS = 6;
/** A set's move has no room for a higher pile number. */
export const LAST_PILE_IN_SET = 2 ** PILE_BITS - 1;

/** Two to four cards, by their piles in any order. A pile that is named again gives its next card. */
export function togetherMove(piles: readonly number[]): Move {
  if (piles.length === 2) return pairMove(piles[0], piles[1]);
  const packed = piles
    .toSorted((first, second) => second - first)
    .reduce((bits, pile) => (bits << PILE_BITS) | Math.min(pile, LAST_PILE_IN_SET), 0);
  return (packed << 7) | (piles.length << 4) | SET;
}

export function pilesInSet(move: Move): number[] {
  const piles: number[] = [];
  for (let index = 0; index < ((move >> 4) & 7); index++) {
    piles.push((move >> (7 + PILE_BITS * index)) & LAST_PILE_IN_SET);
  }
  return piles;
}

/** How far down its pile the card at `index` lies, in a list of piles in rising order. */
export const depthIn = (piles: readonly number[], index: number): number =>
  index - piles.indexOf(piles[index]) + 1;

export const cardsNamed = (position: Position, piles: readonly number[]): Card[] =>
  piles.map((pile, index) => position.fromTop(pile, depthIn(piles, index)));

const SET_KIND: MoveKind = {
  code: SET,
  gesture: 'set',
  pattern: /^([a-z]\d{0,3})\+([a-z]\d{0,3})\+([a-z]\d{0,3})(?:\+([a-z]\d{0,3}))?$/,
  read: togetherMove,
  spell: (names, move) =>
    pilesInSet(move)
      .map((pile) => names[pile])
      .join('+'),
  check(position, move) {
    const { together } = position.ruleset;
    return together ? together.check(position, pilesInSet(move)) : 'no-sets';
  },
  make: (position, move) => position.ruleset.together?.make(position, pilesInSet(move)),
  picked: (position, move) => ({
    cards: cardsNamed(position, pilesInSet(move)),
    to: heapOf(position.ruleset),
  }),
};

/** Where discarded cards lie. `discard.by` picks the mechanism that says which may go there. */
export const heap: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ discard, goal, spare }) => Boolean(discard ?? spare) || goal === 'few-left',
  faults(rules) {
    const { discard, goal, spare } = rules;
    const most = packOf(rules).length - 1;
    return [
      goal === 'few-left' && !discard && needs('goal', 'discard'),
      goal === 'few-left' && !spare && needs('goal', 'spare'),
      spare !== undefined && goal !== 'few-left' && needs('spare', 'goal = few-left'),
      (spare ?? 0) > most && atMost('spare', most),
      discard && !rules.tableau && needs('discard', 'tableau'),
      discard && rules.foundations && excludes('discard', 'foundations'),
    ];
  },
  piles: () => [{ role: 'foundation', dealt: undealt(1) }],
  moveKinds: [SET_KIND],
  install(draft) {
    const { rules, pack, piles, dealing } = draft;
    const { spare } = rules;
    draft.hooks[heapOf(draft)].checkSource = () => 'stays-home';
    draft.hooks[heapOf(draft)].wants = () => true;
    for (const pile of piles.foundations) dealing.sizes[pile] = undefined;
    dealing.checks.after.push(wrongHomeCount);
    if (spare) {
      draft.cardsToGo = (position) => Math.max(0, pack.length - cardsHome(position) - spare);
    }
  },
  layout({ looks }, ruleset) {
    looks[heapOf(ruleset)] = { spread: 'squared', sign: message('place-discards'), spent: true };
  },
  facts: ({ spare }) => ({
    goal: spare !== undefined && message('goal-few-left', { cards: spare }),
  }),
  refusals: {
    'stays-home': ({ ruleset }) => ruleset.rules.discard && message('refusal-stays-discarded'),
  },
  solving: ({ discard }) => ({
    promises: [...MOVES_NO_CARD, ...INDIFFERENT, 'plainHomes', 'asInAcesUp'],
    // Foundations that discards start are read by their tops.
    keyReads: { foundation: discard?.by === 'sets' && discard.founds ? 'top' : 'nothing' },
  }),
};

export const heapOf = ({ piles }: { piles: Piles }): number => piles.foundations[0];

export const inPlaceOfFoundations = (is: Message): Facts['traits'] => ({
  foundations: { is, otherwise: message('foundations-none-trait') },
});

export function reasonToDiscard([first, ...later]: readonly PlanEvent[]): Message | undefined {
  if (first.target !== 'foundation') return undefined;
  const used = later.flatMap(({ cards }) => cards).find((card) => first.frees.includes(card));
  const freed = used ?? first.frees.at(0);
  return freed === undefined
    ? cardsCleared(first)
    : message('hint-frees', { card: cardName(freed) });
}

export function cardsCleared({ cards }: PlanEvent): Message {
  if (cards.length > 2) return message('hint-clears-set', { cards: cards.length });
  const [card, other] = cards.map(cardName);
  return other ? message('hint-clears-pair', { card, other }) : message('hint-clears', { card });
}
