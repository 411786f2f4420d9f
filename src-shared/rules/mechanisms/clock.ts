import { isFaceDown, KING, rankOf, RANKS } from '../../cards/card';
import { cardName } from '../../cards/words';
import { message } from '../../messages/message';
import type { Facts } from '../facts';
import { needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { transferMove, type MoveList } from '../move';
import type { Check } from '../objection';
import { NO_PILE } from '../piles';
import type { Position } from '../position';
import { turnUpTop } from '../transfer';
import { installOwnPlay, layoutFacts, ownPlayFaults } from './tableau';

const settings = (z: Zod) => ({
  rules: {
    /** Every card lies face up at its own hour. */
    goal: z.enum(['clock']),
  },
  tableau: {
    play: z.enum(['clock']).optional(),
    /** Twelve piles at the hours, one o'clock first, and a thirteenth in the middle. */
    shape: z.strictObject({ kind: z.literal('clock') }).optional(),
  },
});

const PILES = RANKS.map((rank) => (rank === 'K' ? 'dddu' : 'dddd')).join();
/** In card widths: a card, and the strip of those tucked under it. */
const PILE_HEIGHT = 1.4 + 0.26;

/** Each turned card goes under the pile of its rank, whose top card is turned next. */
export const clock: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau, goal }) => [goal, tableau?.play, tableau?.shape?.kind].includes('clock'),
  faults(rules) {
    const { tableau, goal, decks } = rules;
    if (tableau?.play !== 'clock')
      return [needs(goal === 'clock' ? 'goal' : 'tableau.shape', 'tableau.play = clock')];
    return [
      goal !== 'clock' && needs('tableau.play', 'goal = clock'),
      decks !== 1 && needs('tableau.play', 'decks = 1'),
      tableau.shape?.kind !== 'clock' && needs('tableau.play', 'tableau.shape.kind = clock'),
      tableau.spaces !== 'none' && needs('tableau.play', 'tableau.spaces = none'),
      tableau.piles.join() !== PILES && needs('tableau.play', `tableau.piles = ${PILES}`),
      ...ownPlayFaults(rules, ['suits']),
    ];
  },
  install(draft) {
    installOwnPlay(draft, checkHour, listHourMove);
    for (const pile of draft.piles.tableau) draft.hooks[pile].receive = tuckUnder;
    draft.cardsToGo = (position) => draft.pack.length - cardsAtTheirHour(position);
  },
  layout(plan) {
    plan.figure = { kind: 'dial' };
    for (const [hour, rank] of RANKS.entries()) {
      const label = message('place-hour', { rank, number: hour + 1 });
      plan.looks[hour] = { spread: 'tucked', label, room: { height: PILE_HEIGHT } };
    }
  },
  gestures: () => ({ lifts: 'card', idle: 'clock-card' }),
  facts,
  solving: () => ({
    promises: ['likePlaces', 'suitBlind', 'plainHomes', 'noReturns', 'irreversible'],
    ordersColumns: () => true,
    style: 'clock',
    reasonForMove: ([{ card }]) => message('hint-to-hour', { card: cardName(card) }),
  }),
};

/** Pile numbers are ranks here. The turned card is the fifth of its pile, or lies on the kings. */
function turnedPile(position: Position): number {
  for (let hour = 0; hour < KING; hour++) if (position.height(hour) > 4) return hour;
  return placedIn(position, KING) === 4 ? NO_PILE : KING;
}

function placedIn(position: Position, hour: number): number {
  let count = 0;
  for (; count < position.height(hour); count++) {
    const card = position.cardAt(hour, count);
    if (isFaceDown(card) || rankOf(card) !== hour) break;
  }
  return count;
}

function cardsAtTheirHour(position: Position): number {
  let count = 0;
  for (let hour = 0; hour <= KING; hour++) count += placedIn(position, hour);
  return count;
}

function checkHour(position: Position, from: number, to: number, count: number): Check {
  if (from !== turnedPile(position) || count > 1) return 'clock-card';
  return to === rankOf(position.top(from)) ? undefined : 'clock-hour';
}

function listHourMove(position: Position, moves: MoveList): void {
  const from = turnedPile(position);
  if (from !== NO_PILE) moves.add(transferMove(from, rankOf(position.top(from))));
}

function tuckUnder(position: Position, from: number, to: number): void {
  const card = position.pop(from);
  for (const each of [card, ...position.takeAll(to)]) position.push(to, each);
  turnUpTop(position, to);
}

function facts(): Facts[] {
  return [
    layoutFacts(message('shape-clock'), message('faces-one-up')),
    {
      kind: 'clock',
      goal: message('goal-clock'),
      setUp: { tableau: message('clock-set-up') },
      play: {
        moves: [message('clock-rule'), message('clock-next-card'), message('clock-last-king')],
      },
      gist: { moves: message('clock-gist') },
      gistSaysAll: true,
    },
  ];
}
