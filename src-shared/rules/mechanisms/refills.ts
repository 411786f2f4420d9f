import { ACE, rankOf, turnedUp } from '../../cards/card';
import { message, type Message } from '../../messages/message';
import { chain, paragraph, type Facts } from '../facts';
import { atMost, excludes, needs, type Faults } from '../faults';
import { bothEffects } from '../hooks';
import { countUpTo } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { NO_PILE } from '../piles';
import { addCounter, type Position } from '../position';
import type { Solving } from '../solving/solving';
import { settle } from '../transfer';
import type { Refill, Rules } from '../vocabulary';
import { checkHomeCard } from './foundations';
import { longestGroup } from './groups';
import { dealCard } from './stock';
import { draw, needsWaste } from './waste';

const MOST_CARDS = 13;
const HAS_PLACED = 'has-placed';

function settings(z: Zod) {
  /** An emptied pile at once takes cards from the first of these that has any. */
  const refill = z
    .strictObject({
      /**
       * After `waste`, `stock` means one ordinary draw and then the waste's top card. `reserve` is
       * its tallest pile. `right` slides over the top run of the next pile to the right.
       */
      from: z
        .array(z.enum(['waste', 'stock', 'reserve', 'right']))
        .min(1)
        .max(3)
        .readonly(),
      cards: countUpTo(z, MOST_CARDS).optional(),
      /** An ace from the stock goes to a foundation, and another card takes its place. */
      skimsAces: z.boolean().optional(),
      /** It stops for good once the player has put a card on the tableau. */
      untilPlacing: z.boolean().optional(),
    })
    .optional();
  return {
    tableau: { refill },
    reserve: { refill },
    /** A stock that the player never turns. */
    stock: { to: z.enum(['refills']) },
  };
}

export const refills: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau, reserve, stock }) =>
    Boolean(tableau?.refill ?? reserve?.refill) || stock?.to === 'refills',
  faults(rules) {
    const { tableau, reserve, stock } = rules;
    const takesStock = [tableau, reserve].some((part) => part?.refill?.from.includes('stock'));
    return [
      stock?.to === 'refills' &&
        !takesStock &&
        needs('stock.to', 'tableau.refill.from = stock', 'reserve.refill.from = stock'),
      reserve?.refill?.skimsAces && excludes('reserve', 'reserve.refill.skimsAces'),
      reserve?.refill?.untilPlacing && excludes('reserve', 'reserve.refill.untilPlacing'),
      tableau?.refill?.untilPlacing &&
        !tableau.onlyFromWaste &&
        needs('tableau.refill.untilPlacing', 'tableau.onlyFromWaste'),
      tableau?.refill?.skimsAces &&
        rules.dealing !== 'skim-aces' &&
        needs('tableau.refill.skimsAces', 'dealing = skim-aces'),
      tableau?.refill?.skimsAces &&
        tableau.refill.from.join() !== 'stock' &&
        needs('tableau.refill.skimsAces', 'tableau.refill.from = stock'),
      ...refillFaults(rules, 'tableau'),
      ...refillFaults(rules, 'reserve'),
      (tableau?.refill?.cards ?? 1) > (tableau?.limit ?? Infinity) &&
        atMost('tableau.refill.cards', tableau!.limit!),
    ];
  },
  install(draft) {
    const { rules, piles, hooks, stockUse } = draft;
    const refilled = [
      ...(rules.tableau?.refill ? piles.tableau : []),
      ...(rules.reserve?.refill ? piles.reserve : []),
    ];
    for (const pile of refilled) hooks[pile].onEmptied = bothEffects(hooks[pile].onEmptied, refill);
    if (rules.tableau?.refill?.untilPlacing) {
      addCounter(draft, HAS_PLACED);
      for (const pile of piles.tableau) {
        hooks[pile].onArrival = bothEffects(hooks[pile].onArrival, (position) =>
          position.setCounter(HAS_PLACED, 1),
        );
      }
    }
    if (rules.stock?.to !== 'refills') return;
    stockUse!.check = (position) =>
      position.height(piles.stock) === 0 ? 'stock-used-up' : 'stock-refills-only';
  },
  layout(plan, { rules }) {
    if (rules.stock?.to === 'refills') plan.stockIsTurned = false;
  },
  facts,
  solving,
};

function refillFaults(rules: Rules, part: 'tableau' | 'reserve'): Faults {
  const { from = [], cards = 1 } = rules[part]?.refill ?? {};
  const field = `${part}.refill.from`;
  return from.flatMap((source, index) => [
    from.indexOf(source) < index && {
      field,
      problem: message('fault-repeats', { field, value: source }),
    },
    source === 'waste' && needsWaste(field, rules),
    (source === 'stock' || source === 'reserve') && !rules[source] && needs(field, source),
    (source === 'reserve' || source === 'right') &&
      part === 'reserve' &&
      excludes(part, `${field} = ${source}`),
    source === 'right' && from.length > 1 && atMost(`${field}.length`, 1),
    source === 'right' && cards > 1 && atMost(`${part}.refill.cards`, 1),
  ]);
}

export function refillOf(position: Position, pile: number) {
  const { rules, piles } = position.ruleset;
  if (piles.roles[pile] === 'tableau') {
    const rule = rules.tableau?.refill;
    return rule?.untilPlacing && position.counter(HAS_PLACED) ? undefined : rule;
  }
  return piles.roles[pile] === 'reserve' ? rules.reserve?.refill : undefined;
}

/** Whether the pile would get cards if it were emptied now. */
export function wouldRefill(position: Position, pile: number): boolean {
  const rule = refillOf(position, pile);
  return rule !== undefined && supplier(position, pile, rule) !== NO_PILE;
}

/** The first of the rule's sources that has a card. */
function supplier(position: Position, pile: number, rule: Refill): number {
  for (const source of rule.from) {
    const from = pileFor(position, pile, source);
    if (from !== NO_PILE && position.height(from) > 0) return from;
  }
  return NO_PILE;
}

function pileFor(position: Position, pile: number, source: Refill['from'][number]): number {
  const { piles } = position.ruleset;
  if (source === 'right') return pile + 1 < piles.tableau.length ? pile + 1 : NO_PILE;
  if (source !== 'reserve') return piles[source];
  let tallest = piles.reserve[0];
  for (const other of piles.reserve) {
    if (position.height(other) > position.height(tallest)) tallest = other;
  }
  return tallest;
}

function refill(position: Position, pile: number): void {
  const rule = refillOf(position, pile);
  if (!rule) return;
  const { rules, piles } = position.ruleset;
  for (let left = rule.cards ?? 1; left > 0; left--) {
    if (rule.skimsAces) skimAces(position);
    const from = supplier(position, pile, rule);
    if (from === NO_PILE) return;
    if (piles.roles[from] === 'reserve' && rules.reserve?.sealed) {
      position.push(pile, turnedUp(position.pop(from)));
      if (position.height(from) === 1) settle(position, from);
    } else if (from !== piles.stock) {
      const count = piles.roles[from] === 'tableau' ? longestGroup(position, from) : 1;
      position.transfer(from, pile, count);
      settle(position, from);
    } else if (rule.from.includes('waste')) {
      draw(position);
      position.transfer(piles.waste, pile, 1);
    } else {
      dealCard(position, pile);
    }
  }
}

function skimAces(position: Position): void {
  const { stock, foundations } = position.ruleset.piles;
  while (position.height(stock) > 0 && rankOf(position.top(stock)) === ACE) {
    const home = foundations.find((pile) => !checkHomeCard(position, pile, position.top(stock)));
    if (home === undefined) return;
    dealCard(position, home);
  }
}

function facts(rules: Rules): Facts {
  const [ofTableau, ofReserve] = [rules.tableau?.refill, rules.reserve?.refill];
  return {
    play: {
      stock: rules.stock?.to === 'refills' && message('stock-to-refills'),
      refills: ofTableau && refillRule(ofTableau, 'tableau', rules),
      spaces: ofTableau?.untilPlacing && message('refill-until-placing'),
      reserveRefills: ofReserve && refillRule(ofReserve, 'reserve', rules),
    },
    details: { refills: ofTableau && message('refill-detail') },
    traits: {
      refill: ofTableau && {
        is: message('refill-trait', { sources: sourceNames(ofTableau, rules) }),
      },
    },
  };
}

/** "the waste, or else the stock" */
export function sourceNames({ from }: Refill, { reserve, stock }: Rules): Message {
  const sources = {
    right: 'right',
    reserve: reserve?.piles.length === 1 ? 'reserve' : 'tallest-reserve',
    waste: stock?.to === 'hand' ? 'hand' : 'waste',
    stock: 'stock',
  } as const;
  return chain(
    'refill-sources',
    from.map((source) => message('refill-source', { source: sources[source] })),
  );
}

function refillRule(refill: Refill, place: 'tableau' | 'reserve', rules: Rules): Message {
  const { from, cards } = refill;
  if (from.includes('right')) return message('refill-from-right', { place });
  const sources = sourceNames(refill, rules);
  const drawsPacket = from.includes('waste') && from.includes('stock') && rules.stock?.draw !== 1;
  return paragraph(
    cards
      ? message('refill-rule-with-cards', { place, sources, cards })
      : message('refill-rule', { place, sources }),
    from.includes('reserve') && rules.reserve?.piles.length !== 1 && message('refill-tie'),
    drawsPacket && message('refill-draws-packet'),
    refill.skimsAces && message('refill-skims-aces'),
  );
}

function solving({ tableau, reserve }: Rules): Solving {
  const sources = [...(tableau?.refill?.from ?? []), ...(reserve?.refill?.from ?? [])];
  return {
    promises: [
      'likePlaces',
      'suitBlind',
      !sources.includes('waste') && !sources.includes('stock') && 'drawsCommute',
      'homeIsSafe',
      'plainHomes',
      !tableau?.refill && 'plainMoves',
      !tableau?.refill && 'onlyBuilds',
      !reserve?.refill && 'noReturns',
      'irreversible',
    ],
    sendsHome: tableau?.refill?.skimsAces,
    ordersColumns: sources.includes('right') ? () => true : undefined,
    disturbs(position, from) {
      const { piles } = position.ruleset;
      if (from === piles.waste) return sources.includes('waste');
      // The tallest of several reserve piles supplies a space.
      const isRival = piles.roles[from] === 'reserve' && piles.reserve.length > 1;
      if (isRival && sources.includes('reserve')) return true;
      return position.height(from) === 1 && wouldRefill(position, from) && !isFixed(position, from);
    },
  };
}

/** Whether the same card comes whenever the pile is emptied, so that waiting gains nothing. */
function isFixed(position: Position, pile: number): boolean {
  const { rules, piles } = position.ruleset;
  const { from: sources = [], skimsAces, untilPlacing } = refillOf(position, pile) ?? {};
  if (sources.length > 1 || skimsAces || untilPlacing) return false;
  return sources[0] === 'reserve' ? piles.reserve.length === 1 : rules.stock?.to === 'refills';
}
