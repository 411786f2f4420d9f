import { RANKS } from '../../cards/card';
import { rankNamed } from '../../cards/names';
import { rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { paragraph, present, type Facts } from '../facts';
import { atMost, excludes, goesOnlyWith, needs, type Faults } from '../faults';
import { bothChecks, type TransferCheck } from '../hooks';
import { countUpTo, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { fromOf, toOf } from '../move';
import { MOVES_NO_CARD } from '../solving/assumptions';
import type { Solving } from '../solving/solving';
import { faceUpCards, pileRange } from '../table-plan';
import type { Rules, Tableau } from '../vocabulary';
import { sourceNames } from './refills';
import { noteFromWaste } from './restrictions';
import { needsWaste } from './waste';

// prettier-ignore
const NAMES = [
  'corners', 'sides', 'row-ends', 'top-row', 'second-row', 'third-row', 'bottom-row',
] as const;

const settings = (z: Zod) => ({
  tableau: {
    /** Groups of piles with rules of their own. Each flag, once any zone has it, holds only there. */
    zones: z
      .array(
        z.strictObject({
          name: z.enum(NAMES),
          /** Its piles, counted from 1. */
          numbers: z.array(countUpTo(z, MOST.piles)).min(1).max(MOST.piles).readonly(),
          /** The only place that it takes cards from. */
          from: z.enum(['waste', ...NAMES]).optional(),
          /** The player may fill its empty piles. */
          opens: z.boolean().optional(),
          /** `tableau.refill` applies to it. */
          refills: z.boolean().optional(),
          /** Its cards may go to the foundations. Then not even the waste's may. */
          sendsHome: z.boolean().optional(),
          /** Until the first redeal, it may not play to the foundations of this base. */
          barredFrom: z.enum(RANKS).optional(),
        }),
      )
      .min(1)
      .max(NAMES.length)
      .readonly()
      .optional(),
  },
});

type Zone = NonNullable<Tableau['zones']>[number];
type Flag = 'opens' | 'refills' | 'sendsHome';

/** Rules that differ from one part of the tableau to another. */
export const zones: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau }) => tableau?.zones !== undefined,
  faults,

  install({ rules, piles, foundations, hooks }) {
    const zoneOf = zonesByPile(rules);
    const lacks = (pile: number, flag: Flag) =>
      flagged(rules, flag).length > 0 && !zoneOf[pile]?.[flag];
    for (const pile of piles.tableau) {
      const own = hooks[pile];
      const source = zoneOf[pile]?.from;
      if (lacks(pile, 'refills')) own.onEmptied = undefined;
      if (lacks(pile, 'opens')) {
        own.wants = () => false;
        own.checkTarget = bothChecks(checkNotEmpty, own.checkTarget);
      }
      if (!source) continue;
      const isSource = (from: number) =>
        source === 'waste' ? from === piles.waste : zoneOf[from]?.name === source;
      own.checkTarget = bothChecks(
        (_, from) => (isSource(from) ? undefined : 'wrong-zone'),
        own.checkTarget,
      );
      if (source === 'waste' && !own.onEmptied) own.note = noteFromWaste;
    }
    const kept = piles.names.map((_, pile) => lacks(pile, 'sendsHome'));
    for (const pile of piles.foundations) {
      const { base } = foundations[pile].set;
      hooks[pile].checkTarget = bothChecks(hooks[pile].checkTarget, (position, from) => {
        if (kept[from]) return 'zone-keeps';
        return zoneOf[from]?.barredFrom === base && position.redeals === 0
          ? 'zone-barred'
          : undefined;
      });
    }
  },

  layout({ charts, looks }, { rules, piles }) {
    const names = rules.tableau!.zones!.map(({ name }) => name);
    const rows = (length: number, firsts: number[]) =>
      firsts.map((first) => pileRange('t', first, first + length - 1));
    const homes = ['f1 f2', 'f3 f4', 'f5 f6', 'f7 f8'];
    if (names.includes('corners')) {
      charts.push([
        ['. t1', 't5 t6', 't7 t8', '. t3'],
        ['r1'],
        ['t2 .', 't9 t10', 't11 t12', 't4 .'],
        homes,
      ]);
    } else if (names.includes('row-ends')) {
      for (const pile of piles.tableau) looks[pile].spread = 'arc';
      charts.push([['f1 f2 f3 f4', ...rows(6, [1, 7, 13])]]);
    } else if (names.includes('second-row')) {
      charts.push([rows(8, [1, 9, 17, 25]), homes]);
    } else {
      for (const pile of piles.tableau)
        looks[pile] = { spread: 'right', length: faceUpCards(8, true) };
      charts.push([
        ['t1 t2 t3 t4', 't12 : f1 f2 f3 f4 : t5', 't11 : f5 f6 f7 f8 : t6', 't10 t9 t8 t7'],
      ]);
    }
  },

  facts,

  refusals: {
    'wrong-zone'({ ruleset }, move) {
      const { name, from } = zonesByPile(ruleset.rules)[toOf(move)]!;
      return message('refusal-wrong-zone', { pile: pileIn(name), source: nameOf(from!) });
    },
    'zone-stays-empty': ({ ruleset }) =>
      message('refusal-zone-stays-empty', {
        pile: pileIn(flagged(ruleset.rules, 'opens')[0].name),
      }),
    'zone-keeps': ({ ruleset }) =>
      message('refusal-zone-keeps', { zone: nameOf(flagged(ruleset.rules, 'sendsHome')[0].name) }),
    'zone-barred': ({ ruleset }, move) =>
      message('refusal-zone-barred', barOf(zonesByPile(ruleset.rules)[fromOf(move)]!)),
  },

  solving,
};

const flagged = ({ tableau }: Rules, flag: Flag) => tableau!.zones!.filter((zone) => zone[flag]);

const zonesByPile = ({ tableau }: Rules): (Zone | undefined)[] =>
  tableau!.piles.map((_, pile) =>
    tableau!.zones!.find(({ numbers }) => numbers.includes(pile + 1)),
  );

const checkNotEmpty: TransferCheck = (position, _, to) =>
  position.height(to) === 0 ? 'zone-stays-empty' : undefined;

function faults(rules: Rules): Faults {
  const { tableau, foundations = [], redeal } = rules;
  const { zones: all = [], piles, refill, spaces } = tableau!;
  const numbers = all.flatMap((zone) => zone.numbers);
  const names = all.map(({ name }) => name);
  const field = 'tableau.zones';
  const twice = [...numbers, ...names].find(
    (value, index, values) => values.indexOf(value) < index,
  );
  return [
    twice !== undefined && {
      field,
      problem: message('fault-repeats', { field, value: String(twice) }),
    },
    goesOnlyWith(
      field,
      tableau,
      ['piles', 'build', 'groups', 'spaces', 'limit', 'refill', 'zones'],
      'tableau.',
    ),
    tableau!.groups !== 'single' && needs(field, 'tableau.groups = single'),
    !rules.foundations && needs(field, 'foundations'),
    refill?.from.includes('right') && excludes(field, 'tableau.refill'),
    ...all.flatMap((zone, index): Faults => {
      const at = `${field}.${index}`;
      const isFirst = (flag: Flag) => flagged(rules, flag)[0] === zone;
      return [
        ...zone.numbers.map(
          (number, place) =>
            number > piles.length && atMost(`${at}.numbers.${place}`, piles.length),
        ),
        ...(['opens', 'refills', 'sendsHome'] as const).map(
          (flag) =>
            zone[flag] &&
            !isFirst(flag) &&
            excludes(`${at}.${flag}`, `${field}.${all.indexOf(flagged(rules, flag)[0])}.${flag}`),
        ),
        zone.from === 'waste' && needsWaste(`${at}.from`, rules),
        zone.from &&
          zone.from !== 'waste' &&
          !names.includes(zone.from) &&
          needs(`${at}.from`, `${at}.name = ${zone.from}`),
        (zone.opens || zone.refills) && spaces !== 'any' && needs(at, 'tableau.spaces = any'),
        zone.opens && refill && excludes(`${at}.opens`, 'tableau.refill'),
        zone.refills && !refill && needs(`${at}.refills`, 'tableau.refill'),
        zone.refills &&
          refill?.cards !== undefined &&
          excludes(`${at}.refills`, 'tableau.refill.cards'),
        zone.barredFrom &&
          typeof redeal?.count !== 'number' &&
          needs(`${at}.barredFrom`, 'redeal.count = 2'),
        zone.barredFrom &&
          !foundations.some(({ base }) => base === zone.barredFrom) &&
          needs(`${at}.barredFrom`, `foundations.0.base = ${zone.barredFrom}`),
      ];
    }),
  ];
}

const nameOf = (zone: NonNullable<Zone['from']>) => message('zone-name', { zone });
const pileIn = (zone: Zone['name']) => message('zone-pile', { zone });
const barOf = ({ name, barredFrom }: Zone) => ({
  zone: nameOf(name),
  rank: rankName(rankNamed(barredFrom!)),
});

function zoneSetUp({ name, numbers }: Zone): Message {
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  const isRange = numbers.length > 2 && numbers.every((number, index) => number === first + index);
  return isRange
    ? message('zone-range', { zone: nameOf(name), first, last })
    : message('zone-listed', { zone: nameOf(name), numbers: numbers.map(String) });
}

function facts(rules: Rules): Facts {
  const { zones: all = [], refill } = rules.tableau!;
  const [opening, refilled, sending] = (['opens', 'refills', 'sendsHome'] as const).map((flag) =>
    flagged(rules, flag).at(0),
  );
  const [first, ...rest] = present(
    ...all
      .toReversed()
      .map(
        ({ name, from }) =>
          from && message('zone-from', { pile: pileIn(name), source: nameOf(from) }),
      ),
    sending && message('zone-sends-home', { zone: nameOf(sending.name) }),
    ...all.map((zone) => zone.barredFrom && message('zone-barred', barOf(zone))),
  );
  return {
    setUp: { zones: message('zones-set-up', { zones: all.map(zoneSetUp) }) },
    play: {
      zones: first && paragraph(first, ...rest),
      refills:
        refilled &&
        message('zone-refills', {
          pile: pileIn(refilled.name),
          sources: sourceNames(refill!, rules),
        }),
      spaces: opening
        ? message('zone-opens', { pile: pileIn(opening.name) })
        : refilled && message('zone-spaces'),
    },
    details: { groups: sending && message('zones-climb-detail') },
    traits: {
      zones: {
        is: message('zones-trait', { zones: all.map(({ name }) => nameOf(name)) }),
        otherwise: message('zones-none-trait'),
      },
    },
  };
}

function solving(rules: Rules): Solving {
  const { tableau, foundations = [], takeBack } = rules;
  const zoneOf = zonesByPile(rules);
  const keepsSome = flagged(rules, 'sendsHome').length > 0;
  const hasBars = zoneOf.some((zone) => zone?.barredFrom);
  const refillsUnlikePiles = tableau!.refill && flagged(rules, 'refills').length === 0;
  // Safety takes a card that could start a foundation, or follow in suit, to be free to go there.
  const looksAhead =
    takeBack ||
    tableau!.build?.suits === 'suit' ||
    foundations.some(({ count, dealt }) => dealt !== count);
  return {
    promises: [
      ...MOVES_NO_CARD,
      'likePlaces',
      'suitBlind',
      'drawsCommute',
      !(keepsSome && looksAhead) && !refillsUnlikePiles && 'homeIsSafe',
      'plainHomes',
    ],
    columnKinds: zoneOf.map((zone) => zoneOf.indexOf(zone)),
    disturbs: (position, from) =>
      (hasBars && position.redeals === 0) || (keepsSome && !zoneOf[from]?.sendsHome),
  };
}
