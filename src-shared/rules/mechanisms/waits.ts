import { message, type Message } from '../../messages/message';
import type { Facts } from '../facts';
import { excludes, needs } from '../faults';
import { bothChecks, bothEffects, type Gate } from '../hooks';
import { countUpTo, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { fromOf, kindOf, REDEAL, STOCK, toOf, TRANSFER, type Move } from '../move';
import { hasHiddenCards } from '../phrases/piles';
import { addCounter, type Position } from '../position';
import type { Draft } from '../ruleset';
import { MOVES_NO_CARD, saysOnly } from '../solving/assumptions';
import { tryOrderHome } from '../solving/order-home';
import { roomToPlace } from '../solving/room-to-place';
import type { Solving } from '../solving/solving';
import type { Rules } from '../vocabulary';
import { firstSpace } from './tableau';

const settings = (z: Zod) => ({
  rules: {
    /** A kind of move that is closed until something has happened. */
    waits: z
      .strictObject({
        /** To be discarded is to go `home` too. */
        moves: z.enum(['to-cells', 'home', 'home-from-tableau']),
        /**
         * Each also holds once the stock is used up, and any card in the hand placed. `round-ends`
         * lasts until the next card is put on the tableau, and `tableau-full` until the next draw.
         */
        until: z.enum(['stock-empty', 'round-ends', 'tableau-full']),
        /** How many cards put on the tableau make a round. */
        round: countUpTo(z, MOST.dealtToPile).optional(),
      })
      .optional(),
  },
});

/** Cards placed in this round, or 1 until the tableau is full. The moves are open at 0. */
const PHASE = 'phase';

export const waits: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => rules.waits !== undefined,
  faults(rules) {
    const { stock, tableau, cells, foundations, discard } = rules;
    const { moves, until, round } = rules.waits!;
    const isPlacing = until !== 'stock-empty';
    return [
      !stock && needs('waits', 'stock'),
      moves === 'to-cells' && !cells && needs('waits.moves', 'cells'),
      moves === 'home' &&
        !foundations &&
        !discard &&
        needs('waits.moves', 'foundations', 'discard'),
      moves === 'home-from-tableau' && !foundations && needs('waits.moves', 'foundations'),
      moves === 'home-from-tableau' && !tableau && needs('waits.moves', 'tableau'),
      moves !== 'to-cells' &&
        foundations?.[0].base === 'chosen' &&
        excludes('waits.moves', 'foundations.0.base = chosen'),
      isPlacing && stock?.to !== 'hand' && needs('waits.until', 'stock.to = hand'),
      isPlacing && !tableau?.onlyFromWaste && needs('waits.until', 'tableau.onlyFromWaste'),
      until === 'tableau-full' && stock?.autoDraw && excludes('waits.until', 'stock.autoDraw'),
      until === 'round-ends' && !round && needs('waits.until', 'waits.round'),
      until !== 'round-ends' &&
        round !== undefined &&
        needs('waits.round', 'waits.until = round-ends'),
    ];
  },
  install(draft) {
    const { moves, until, round = 1 } = draft.rules.waits!;
    addCounter(draft, PHASE, until === 'round-ends' ? 0 : 1);
    if (until === 'round-ends') countRounds(draft, round);
    if (until === 'tableau-full') openWhenFull(draft);
    if (moves === 'to-cells') closeCells(draft);
    else {
      draft.gates.push(WAY_HOME);
      draft.prompts.push(promptOf);
    }
  },
  facts,
  refusals: { 'not-yet': explain },
  solving,
};

function isSpent(position: Position): boolean {
  const { rules, piles } = position.ruleset;
  const isHolding = rules.stock?.to === 'hand' && position.height(piles.waste) > 0;
  return !isHolding && position.height(piles.stock) === 0;
}

const isWaiting = (position: Position) => position.counter(PHASE) > 0 && !isSpent(position);

function countRounds({ piles, hooks }: Draft, round: number): void {
  const count = (position: Position) =>
    position.setCounter(PHASE, (position.counter(PHASE) + 1) % round);
  for (const pile of piles.tableau)
    hooks[pile].onArrival = bothEffects(hooks[pile].onArrival, count);
}

function openWhenFull({ piles, followUps, stockUse }: Draft): void {
  const isFull = (position: Position) => firstSpace(position) === piles.tableau.length;
  stockUse!.check = bothChecks(stockUse!.check, (position) =>
    isFull(position) ? 'tableau-is-full' : undefined,
  );
  followUps.push((position) => {
    if (position.height(piles.waste) > 0) position.setCounter(PHASE, 1);
    else if (isFull(position)) position.setCounter(PHASE, 0);
  });
}

function closeCells({ piles, hooks }: Draft): void {
  for (const cell of piles.cells) {
    const { checkTarget, wants } = hooks[cell];
    hooks[cell].sign = (position) =>
      isWaiting(position) ? message('place-opens-later') : undefined;
    hooks[cell].checkTarget = (position, from, to, count) =>
      isWaiting(position) ? 'not-yet' : checkTarget(position, from, to, count);
    hooks[cell].wants = (position, pile, card) =>
      !isWaiting(position) && wants(position, pile, card);
  }
}

const WAY_HOME: Gate = {
  isShut: isWaiting,
  check: (position, move) => (isBarred(position, move) ? 'not-yet' : undefined),
};

function isBarred({ ruleset: { rules, piles } }: Position, move: Move): boolean {
  const kind = kindOf(move);
  if (kind !== TRANSFER) return kind !== STOCK && kind !== REDEAL && rules.discard !== undefined;
  if (piles.roles[toOf(move)] !== 'foundation') return false;
  return rules.waits?.moves === 'home' || piles.roles[fromOf(move)] === 'tableau';
}

/** What is closed, as the messages tell it apart. */
function movesOf({ waits: own, discard, cells }: Rules) {
  if (own!.moves === 'to-cells') return cells?.holdsRun ? 'pocket' : 'cells';
  if (own!.moves === 'home') return discard ? 'discards' : 'home';
  return 'tableau';
}

const untilOf = ({ waits: own, stock }: Rules) =>
  own!.until === 'stock-empty' && stock?.to === 'hand' ? 'all-placed' : own!.until;

/** Cards still to be placed in this round. */
function cardsLeft(position: Position): number {
  const { rules, piles } = position.ruleset;
  const inStock = position.height(piles.stock) + position.height(piles.waste);
  return Math.min(inStock, rules.waits!.round! - position.counter(PHASE));
}

function explain(position: Position): Message {
  const { rules } = position.ruleset;
  const moves = movesOf(rules);
  const until = untilOf(rules);
  return until === 'round-ends'
    ? message('refusal-round-not-over', { moves, count: cardsLeft(position) })
    : message('refusal-not-yet', { moves, until });
}

function promptOf(position: Position): Message | undefined {
  const { rules } = position.ruleset;
  const [moves, until] = [movesOf(rules), untilOf(rules)] as const;
  if (!isWaiting(position)) {
    const recurs = until === 'round-ends' || until === 'tableau-full';
    return recurs && !isSpent(position) ? message('prompt-open', { moves, until }) : undefined;
  }
  // Empty places speak for themselves.
  if (until === 'tableau-full') return undefined;
  return until === 'round-ends'
    ? message('prompt-round', { moves, count: cardsLeft(position) })
    : message('refusal-not-yet', { moves, until });
}

function facts(rules: Rules): Facts {
  const { round = 1 } = rules.waits!;
  const terms = { moves: movesOf(rules), until: untilOf(rules) } as const;
  const isOfCells = rules.waits?.moves === 'to-cells';
  const rule = message('waits-rule', { ...terms, round });
  return {
    play: isOfCells ? { cellsWait: rule } : { homesWait: rule },
    details: { waits: !isOfCells && message('waits-detail', { until: terms.until, round }) },
    traits: {
      waits: {
        is: message('waits-trait', { ...terms, round }),
        otherwise: message('waits-none-trait'),
      },
    },
  };
}

/** The whole deck is placed, face up, for one plain foundation to a suit. */
function placesAllFirst(rules: Rules): boolean {
  const { decks, tableau, foundations: [set, second] = [] } = rules;
  return (
    decks === 1 &&
    saysOnly(rules, ['decks', 'tableau', 'foundations', 'stock', 'waits', 'goal']) &&
    movesOf(rules) === 'home' &&
    untilOf(rules) === 'all-placed' &&
    tableau?.onlyFromWaste === true &&
    !hasHiddenCards(tableau.piles) &&
    !second &&
    set?.base === 'A' &&
    set.suits === 'suit' &&
    set.ranks === 'up'
  );
}

function solving(rules: Rules): Solving {
  const { moves, until } = rules.waits!;
  return {
    promises: [
      ...MOVES_NO_CARD,
      'likePlaces',
      'suitBlind',
      // A card that is left on the tableau helps to fill it.
      until !== 'tableau-full' && 'homeIsSafe',
      'plainHomes',
    ],
    ...(placesAllFirst(rules) && {
      tryToWin: tryOrderHome,
      cost: { fair: roomToPlace, isWhole: true },
    }),
    disturbs(position, from) {
      const { roles } = position.ruleset.piles;
      // A drawn card that is placed helps to end the round.
      if (until === 'round-ends' && roles[from] === 'waste') return true;
      return moves !== 'to-cells' && isWaiting(position);
    },
  };
}
