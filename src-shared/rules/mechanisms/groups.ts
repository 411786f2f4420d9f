import { isFaceDown } from '../../cards/card';
import { message, type Message } from '../../messages/message';
import { paragraph, type Facts } from '../facts';
import { needs } from '../faults';
import { bothChecks, type TransferCheck } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import { toOf } from '../move';
import type { Check } from '../objection';
import { hasHiddenCards } from '../phrases/piles';
import type { Position } from '../position';
import { follows, Relation, type Sequence } from '../relation';
import { MOVES_NO_CARD } from '../solving/assumptions';
import { faceUpLength } from '../transfer';
import type { Groups, Rules, Tableau } from '../vocabulary';

const settings = (z: Zod) => ({
  tableau: {
    /** What may move between tableau piles as a unit. Its bottom card must fit the target. */
    groups: z.enum([
      'single',
      /** Any top part of a pile that obeys the building rule in one direction. */
      'run',
      /** A top part in rank order that is of one suit, of one colour, or alternates in colour. */
      'suit-run',
      'color-run',
      'alternate-run',
      /** A run that could be moved card by card through the free cells and spaces. */
      'by-space',
      /** Any face-up card with all that lies on it. */
      'loose',
      /** The top card, or the entire pile if it is a run. */
      'top-or-pile',
      /** Only the entire pile, as a run. */
      'pile',
    ]),
  },
});

export const groups: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau }) => tableau !== undefined && !tableau.play,
  faults: ({ tableau }) => [
    tableau?.groups !== 'single' &&
      tableau?.groups !== 'loose' &&
      !tableau?.build &&
      needs('tableau.groups', 'tableau.build'),
  ],
  install(draft) {
    const tableau = draft.rules.tableau!;
    const checkSize = SIZE_CHECKS[tableau.groups];
    draft.groups = tableau.groups;
    draft.links = linkSequences(tableau).map(
      (sequence) => new Relation((under, over) => follows(sequence, under, over)),
    );
    for (const pile of draft.piles.tableau) {
      const hooks = draft.hooks[pile];
      hooks.checkLift = bothChecks(hooks.checkLift, (position, from, _, count) =>
        checkGroup(position, from, count),
      );
      if (checkSize) hooks.checkTarget = fromTableauAlso(hooks.checkTarget, checkSize);
    }
  },
  facts,
  refusals: {
    'not-a-run': (position) => message('refusal-not-a-run', { link: linkName(position) }),
    'too-few-spaces': (position, move) =>
      message('refusal-too-few-spaces', { room: roomToMove(position, toOf(move)) }),
  },
  solving({ tableau }) {
    const { groups: kind, build } = tableau!;
    const isPlain = kind === 'run' || (kind === 'suit-run' && build?.suits !== 'alternate');
    return {
      promises: [
        ...MOVES_NO_CARD,
        'likePlaces',
        !(kind in RUN_SUITS) && 'suitBlind',
        'drawsCommute',
        'homeIsSafe',
        'plainHomes',
        (kind === 'run' || kind === 'single') && 'plainBuilds',
        isPlain && 'asInKlondike',
        (kind === 'single' || kind === 'loose') && 'asInAcesUp',
        kind === 'suit-run' && 'asInSpider',
      ],
    };
  },
};

const RUN_SUITS: Partial<Record<Groups, Sequence['suits']>> = {
  'suit-run': 'suit',
  'color-run': 'color',
  'alternate-run': 'alternate',
};

function linkSequences({ build, groups: kind }: Tableau): Sequence[] {
  if (!build) return [];
  const directions = build.ranks === 'either' ? (['down', 'up'] as const) : [build.ranks];
  return directions.map((ranks) => ({ ...build, ranks, suits: RUN_SUITS[kind] ?? build.suits }));
}

/** How many top cards lie face up, each following the one below it by `link`. */
export function runLength(position: Position, pile: number, link: Relation): number {
  const height = position.height(pile);
  if (height === 0) return 0;
  let length = 1;
  for (let over = position.top(pile); length < height; length++) {
    const under = position.fromTop(pile, length + 1);
    if (isFaceDown(under) || !link.allows(under, over)) break;
    over = under;
  }
  return length;
}

/** The most top cards of a tableau pile that hold together. Not every part of it may move. */
export function longestGroup(position: Position, pile: number): number {
  const { groups: kind, links } = position.ruleset;
  if (kind === 'loose') return faceUpLength(position, pile);
  let longest = Math.min(1, position.height(pile));
  if (kind === 'single') return longest;
  for (const link of links) longest = Math.max(longest, runLength(position, pile, link));
  return longest;
}

/** Whether the top `count` cards of a pile, all face up, hold together. */
export function checkGroup(position: Position, from: number, count: number): Check {
  const { rules, piles, groups: kind } = position.ruleset;
  if (count === 1) return undefined;
  const isPocket = piles.roles[from] === 'cell' && rules.cells?.holdsRun;
  if ((piles.roles[from] !== 'tableau' && !isPocket) || kind === 'single') return 'one-at-a-time';
  return count > longestGroup(position, from) ? 'not-a-run' : undefined;
}

/** Whether `count` cards that hold together may go from one tableau pile to another. */
const SIZE_CHECKS: Partial<Record<Groups, TransferCheck>> = {
  pile: (position, from, _, count) =>
    count === position.height(from) ? undefined : 'whole-pile-only',
  'top-or-pile': (position, from, _, count) =>
    count === 1 || count === position.height(from) ? undefined : 'top-or-pile',
  'by-space': (position, _, to, count) =>
    count === 1 || count <= roomToMove(position, to) ? undefined : 'too-few-spaces',
};

const fromTableauAlso =
  (first: TransferCheck, second: TransferCheck): TransferCheck =>
  (position, from, to, count) =>
    first(position, from, to, count) ??
    (from < position.ruleset.piles.tableau.length ? second(position, from, to, count) : undefined);

/** The longest run that could be moved to `to` one card at a time. */
export function roomToMove(position: Position, to: number): number {
  const { rules, piles } = position.ruleset;
  let room = 1;
  for (const cell of piles.cells) if (position.height(cell) === 0) room++;
  if (rules.tableau?.spaces !== 'any') return room;
  for (const pile of piles.tableau) if (pile !== to && position.height(pile) === 0) room *= 2;
  return room;
}

function facts(rules: Rules): Facts {
  const tableau = rules.tableau!;
  const { build, groups, piles, onlyFromWaste } = tableau;
  const loose = groups === 'loose' && message('groups-loose-detail');
  if (onlyFromWaste) return { details: { groups: loose } };
  const traits = {
    groups: { is: message(`groups-${groups}-trait`), isUsual: !build && groups === 'single' },
  };
  if (!build) {
    return {
      play: { groups: groups !== 'single' && message('groups-loose') },
      details: { groups: loose },
      traits,
    };
  }
  // Where whole runs go home, the summary has more telling things to say.
  const isTelling = !rules.foundations?.[0].whole;
  return {
    play: {
      groups: paragraph(
        groupRule(tableau, build, rules),
        groups === 'run' && build.ranks === 'either' && message('groups-one-way'),
        hasHiddenCards(piles) && message('tableau-turns-up'),
      ),
    },
    details: {
      groups: loose || (isTelling && groups === 'suit-run' && message('groups-suit-run-detail')),
      minor: isTelling && groups === 'single' && message('groups-single-detail'),
    },
    traits,
  };
}

function groupRule({ groups, spaces }: Tableau, build: Sequence, { cells }: Rules): Message {
  if (groups === 'run' && build.ranks === 'same') return message('groups-equal-rank');
  if (groups !== 'by-space') return message(`groups-${groups}`);
  if (spaces !== 'any')
    return cells ? message('groups-by-space', { room: 'cells' }) : message('groups-single');
  return paragraph(
    message('groups-by-space', { room: cells ? 'both' : 'spaces' }),
    message('groups-by-space-target'),
  );
}

function linkName({ ruleset: { rules, groups } }: Position) {
  const build = rules.tableau?.build;
  if (rules.tableau?.alsoEqualRank) return 'suit-or-rank';
  if (build?.ranks === 'same') return 'rank';
  if (groups === 'suit-run') return 'suit';
  if (groups === 'color-run') return 'color';
  return groups === 'alternate-run' ? 'alternate' : (build?.suits ?? 'any');
}
