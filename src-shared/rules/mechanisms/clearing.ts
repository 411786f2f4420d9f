import { message } from '../../messages/message';
import { needs } from '../faults';
import { cardsHome } from '../goal';
import type { Mechanism, Zod } from '../mechanism';
import type { Position } from '../position';
import { MOVES_NO_CARD, saysOnly } from '../solving/assumptions';
import { runsOutOfColumns } from '../solving/column-count';
import type { Rules } from '../vocabulary';
import { sizeOf } from './foundations';
import { packOf } from './pack';
import { needsWaste } from './waste';

/** With `all-home`, every card is on a foundation or the discard heap. `clear-waste` clears the stock too. */
const GOALS = ['all-home', 'clear-tableau', 'clear-stock', 'clear-waste'] as const;

const settings = (z: Zod) => ({ rules: { goal: z.enum(GOALS) } });

/** The goals that are reached by emptying piles. */
export const clearing: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ goal }) => GOALS.some((each) => each === goal),
  faults(rules) {
    const { goal, foundations, discard, tableau, stock } = rules;
    const room =
      foundations?.reduce((total, set) => total + set.count * sizeOf(set), 0) ?? Infinity;
    const count = packOf(rules).length;
    return [
      goal !== 'clear-stock' &&
        goal !== 'clear-waste' &&
        !foundations &&
        !discard &&
        needs('goal', 'foundations', 'discard'),
      goal === 'all-home' &&
        room < count && {
          field: 'foundations',
          problem: message('fault-no-room', { field: 'foundations', room, count }),
        },
      goal === 'clear-tableau' && !tableau?.piles.some(Boolean) && needs('goal', 'tableau.piles'),
      goal === 'clear-stock' && !stock && needs('goal', 'stock'),
      goal === 'clear-waste' && needsWaste('goal', rules),
    ];
  },
  install(draft) {
    const { goal } = draft.rules;
    draft.cardsToGo =
      goal === 'all-home'
        ? cardsOut
        : goal === 'clear-tableau'
          ? cardsOnTableau
          : goal === 'clear-stock'
            ? cardsInStock
            : cardsUnplayed;
  },
  // The other two are stated by the mechanism that takes the cards away.
  facts: ({ goal }) => ({
    goal: (goal === 'clear-stock' || goal === 'clear-waste') && message(`goal-${goal}`),
  }),
  solving: (rules) => ({
    promises: [
      ...MOVES_NO_CARD,
      'likePlaces',
      'suitBlind',
      rules.goal !== 'clear-stock' && 'drawsCommute',
      'homeIsSafe',
      'plainHomes',
      ...(rules.goal === 'all-home'
        ? (['plainBuilds', 'asInKlondike', 'asInSpider'] as const)
        : []),
    ],
    deadEnd: onlyFillsSpaces(rules) ? { given: [], test: runsOutOfColumns } : undefined,
  }),
};

/** Whether the whole game is to build on the tableau until the stock has gone into its spaces. */
function onlyFillsSpaces(rules: Rules): boolean {
  const { goal, stock, tableau } = rules;
  if (goal !== 'clear-stock' || stock?.to !== 'refills' || !tableau?.refill) return false;
  return (
    saysOnly(rules, ['decks', 'tableau', 'stock', 'goal', 'scoring']) &&
    saysOnly(tableau, ['piles', 'build', 'groups', 'spaces', 'refill']) &&
    saysOnly(tableau.refill, ['from'])
  );
}

const cardsOut = (position: Position) => position.ruleset.pack.length - cardsHome(position);
const cardsOnTableau = (position: Position) => position.countIn(position.ruleset.piles.tableau);
const cardsInStock = (position: Position) => position.height(position.ruleset.piles.stock);
const cardsUnplayed = (position: Position) =>
  cardsInStock(position) + position.height(position.ruleset.piles.waste);
