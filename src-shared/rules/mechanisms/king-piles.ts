import { KING, rankOf, type Card } from '../../cards/card';
import { faceName, isRankName } from '../../cards/names';
import { message, type Message } from '../../messages/message';
import { pickOut, type Deal } from '../deal';
import type { Facts } from '../facts';
import { excludes, goesOnlyWith, needs, type Faults } from '../faults';
import { cardsHome } from '../goal';
import { bothChecks } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import { transferMove, type MoveList } from '../move';
import type { Check } from '../objection';
import { foundationCount } from '../phrases/courses';
import type { Position } from '../position';
import type { Ruleset } from '../ruleset';
import { faceUpCards } from '../table-plan';
import type { Rules } from '../vocabulary';
import { packOf } from './pack';
import { dealCard, stockHasCards } from './stock';
import { firstSpace } from './tableau';

const settings = (z: Zod) => ({
  /** Each card goes on the newest pile, and a king begins the next. */
  stock: { to: z.enum(['king-piles']) },
  rules: { goal: z.enum(['kings-left']) },
});

const PLANNED_PILE = 14;

/** Salic Law: a pile for each king, which never moves, and a foundation that opens with each pile. */
export const kingPiles: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ stock, goal }) => stock?.to === 'king-piles' || goal === 'kings-left',
  faults,
  install(draft) {
    const { piles, pack, hooks, foundations, listers, dealing, stockUse } = draft;
    dealing.starters.push((dealer) => dealer.deal[0].push(pickOut(dealer, isKing)!));
    dealing.checks.after.push(lacksKing);
    dealing.checks.midGame.push(lacksKing, strayKing);
    stockUse!.deal = (position) => {
      const next = firstSpace(position);
      dealCard(position, isKing(position.top(piles.stock)) ? next : next - 1);
    };
    for (const pile of piles.tableau) {
      hooks[pile].checkSource = checkNotKing;
      hooks[pile].checkTarget = checkBareKing;
      hooks[pile].wants = (_position, _pile, card) => isKing(card);
    }
    const [foundation] = new Set(foundations.filter(Boolean));
    foundation.checkCard = bothChecks(foundation.checkCard, checkBegun);
    for (const pile of piles.foundations) {
      const { wants } = hooks[pile];
      hooks[pile].sign = (position) => checkBegun(position, pile) && message('place-opens-later');
      hooks[pile].wants = (position, to, card) =>
        !checkBegun(position, to) && wants(position, to, card);
    }
    listers.push(listOntoKings);
    draft.cardsToGo = (position) => pack.length - piles.tableau.length - cardsHome(position);
  },
  layout(plan) {
    plan.homesAbove = true;
    plan.columnLength = faceUpCards(PLANNED_PILE, true);
  },
  facts,
  solving: () => ({
    promises: ['likePlaces', 'suitBlind', 'homeIsSafe', 'plainHomes', 'noReturns'],
    ordersColumns: stockHasCards,
    // Until every foundation is open, which cards compete for them is not settled.
    disturbs: (position) => firstSpace(position) < position.ruleset.piles.tableau.length,
    style: 'placing',
    reasonForStock: () => message('hint-shows-next'),
  }),
};

const isKing = (card: Card) => rankOf(card) === KING;

function faults(rules: Rules): Faults {
  const { stock, goal, tableau, foundations: [set, second] = [] } = rules;
  if (stock?.to !== 'king-piles') return [needs('goal', 'stock.to = king-piles')];
  if (!tableau) return [needs('stock.to', 'tableau')];
  if (!set) return [needs('stock.to', 'foundations')];
  const kings = packOf(rules).filter(isKing).length;
  const field = 'tableau.piles';
  const isDealt = tableau.piles.every((pile, index) => pile === (index === 0 ? 'u' : ''));
  return [
    goal !== 'kings-left' && needs('stock.to', 'goal = kings-left'),
    goesOnlyWith('stock.to', rules, [
      'decks',
      'suits',
      'without',
      'tableau',
      'foundations',
      'stock',
      'goal',
    ]),
    goesOnlyWith('stock.to', tableau, ['piles', 'groups', 'spaces'], 'tableau.'),
    goesOnlyWith('stock.to', set, ['count', 'base', 'suits', 'ranks', 'size'], 'foundations.0.'),
    second && excludes('stock.to', 'foundations.1'),
    !isRankName(set.base) && excludes('stock.to', `foundations.0.base = ${set.base}`),
    set.count !== kings && needs('stock.to', `foundations.0.count = ${kings}`),
    tableau.groups !== 'single' && needs('stock.to', 'tableau.groups = single'),
    tableau.spaces !== 'none' && needs('stock.to', 'tableau.spaces = none'),
    (tableau.piles.length !== kings || !isDealt) && {
      field,
      problem: message('fault-king-piles', { field, count: kings }),
    },
  ];
}

const lacksKing = ({ piles }: Ruleset, deal: Deal): Message | undefined =>
  isKing(deal[0][0]) ? undefined : message('deal-needs-king', { pile: piles.names[0] });

/** Kings begin the piles from the left, and lie nowhere else but in the stock. */
function strayKing({ piles }: Ruleset, deal: Deal): Message | undefined {
  for (const pile of piles.tableau) {
    const followsSpace = deal[pile - 1]?.length === 0;
    const stray = deal[pile].find((face, index) => followsSpace || isKing(face) !== (index === 0));
    if (stray === undefined) continue;
    return message('position-card-misplaced', { card: faceName(stray), pile: piles.names[pile] });
  }
  return undefined;
}

const checkNotKing = (position: Position, pile: number): Check =>
  position.height(pile) === 1 ? 'king-stays' : undefined;

const checkBareKing = (position: Position, _: number, to: number): Check =>
  position.height(to) === 1 ? undefined : 'bare-king-only';

const checkBegun = (position: Position, to: number): Check =>
  position.height(to - position.ruleset.piles.foundations[0]) === 0 ? 'pile-not-begun' : undefined;

function listOntoKings(position: Position, moves: MoveList): void {
  const { tableau } = position.ruleset.piles;
  for (const to of tableau) {
    if (position.height(to) !== 1) continue;
    for (const from of tableau) if (position.height(from) > 1) moves.add(transferMove(from, to));
  }
}

function facts(rules: Rules): Facts {
  const piles = rules.tableau!.piles.length;
  return {
    goal: message('goal-kings-left', { foundations: foundationCount(rules) }),
    setUp: { tableau: message('king-piles-set-up', { piles }) },
    tableauLeads: true,
    play: {
      moves: [message('king-piles-dealing'), message('king-piles-rule')],
      spaces: [],
      homesWait: message('king-piles-foundations'),
    },
    gist: { moves: message('king-piles-gist') },
    gistSaysAll: true,
    traits: { build: { is: message('king-piles-trait') } },
  };
}
