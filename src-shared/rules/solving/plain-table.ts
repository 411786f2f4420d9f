import { isRankName, rankNamed } from '../../cards/names';
import { NO_PILE } from '../piles';
import type { Draft } from '../ruleset';
import type { FoundationSet, Refill, Rules } from '../vocabulary';
import { saysOnly } from './assumptions';

const MOST_FOUNDATIONS = 32;
const MOST_CARDS = 255;

const PLAIN_RULES = ['decks', 'suits', 'without', 'dealing', 'microsoftDeals', 'goal'] as const;
const PLAIN_PARTS = ['tableau', 'foundations', 'stock', 'reserve', 'cells'] as const;
const UNHEEDED = ['takeBack', 'scoring', 'stakes'] as const;
const PLAIN_COLUMNS = ['piles', 'build', 'groups', 'spaces', 'refill', 'limit'] as const;
const COLUMN_LIMITS = ['onlyFromWaste', 'spacesFromWaste', 'spacesTakeOne'] as const;

export type PlainTable = NonNullable<ReturnType<typeof plainTableOf>>;

/**
 * What the beam needs to play a game by itself, if that has only the commonest settings. It takes
 * no promise, since the engine replays what it finds: a fault here costs a win, never a verdict.
 */
export function plainTableOf(tables: Draft) {
  const { rules, piles } = tables;
  const { tableau, reserve, cells } = rules;
  if (!hasPlainParts(rules) || !hasPlainGoal(tables)) return undefined;
  if (piles.foundations.length > MOST_FOUNDATIONS || tables.pack.length > MOST_CARDS)
    return undefined;
  if (tables.groups === 'pile' || (tables.groups !== 'single' && tables.links.length !== 1))
    return undefined;
  const isDrawn = (pile: number) => piles.waste !== NO_PILE && pile === piles.waste;
  const mayBuild = piles.roles.map((role, pile) =>
    tableau?.onlyFromWaste ? isDrawn(pile) : role !== 'reserve' || !reserve?.homeOnly,
  );
  return {
    /** The goal is runs from king to ace, on the tableau or taken off whole. */
    makesRuns: tables.runLink !== undefined,
    /** By foundation. */
    homeSuits: piles.foundations.map((pile) => tables.foundations[pile].set.suits),
    /** By pile: how it is refilled, and whether its cards may go on a column, a space and a cell. */
    refills: piles.roles.map((role) =>
      role === 'tableau' || role === 'reserve' ? rules[role]?.refill : undefined,
    ),
    mayBuild,
    mayFill: mayBuild.map(
      (may, pile) =>
        (tableau?.spacesFromWaste ? isDrawn(pile) : may) &&
        !(reserve?.fillsNoSpace && piles.roles[pile] === 'reserve'),
    ),
    mayPark: piles.roles.map((_, pile) => !cells?.fromWaste || isDrawn(pile)),
    /** By pile, the one that must be empty before it is played from, or NO_PILE. */
    caps: piles.roles.map((_, pile) =>
      reserve?.capped && piles.reserve.slice(0, -1).includes(pile)
        ? piles.reserve.at(-1)!
        : NO_PILE,
    ),
    mostInColumn: tableau?.limit ?? MOST_CARDS,
    mostInSpace: tableau?.spacesTakeOne ? 1 : MOST_CARDS,
    spacesTakeBelowBase: tableau?.spaces === 'below-base',
    cellRank: cells?.only && isRankName(cells.only) ? rankNamed(cells.only) : undefined,
    /** A run of single cards can be carried through the spaces. */
    spacesAreFree: !tableau?.refill && !tableau?.spacesFromWaste && !tableau?.onlyFromWaste,
  };
}

const isPlainRefill = (refill: Refill | undefined) =>
  !refill || (saysOnly(refill, ['from', 'cards']) && !refill.from.includes('right'));

function hasPlainParts(rules: Rules): boolean {
  const { tableau, stock, reserve, cells } = rules;
  return (
    saysOnly(rules, [...PLAIN_RULES, ...PLAIN_PARTS, ...UNHEEDED]) &&
    (!tableau || saysOnly(tableau, [...PLAIN_COLUMNS, ...COLUMN_LIMITS])) &&
    (!stock || saysOnly(stock, ['to', 'draw', 'passes', 'open', 'emptyPile'])) &&
    (!stock || ['waste', 'hand', 'tableau', 'reserve', 'refills'].includes(stock.to)) &&
    (stock?.emptyPile ?? 'blocks') === 'blocks' &&
    (!reserve || saysOnly(reserve, ['piles', 'refill', 'homeOnly', 'capped', 'fillsNoSpace'])) &&
    (!cells || saysOnly(cells, ['count', 'filled', 'capacity', 'only', 'fromWaste'])) &&
    isPlainRefill(tableau?.refill) &&
    isPlainRefill(reserve?.refill)
  );
}

/** A base must be chosen first of all, and may name a suit only where the whole pile keeps to it. */
const takesCards = (set: FoundationSet) =>
  saysOnly(set, [
    'count',
    'base',
    'suits',
    'ranks',
    'step',
    'wrap',
    'size',
    'dealt',
    'order',
    'chosenFrom',
  ]) &&
  set.ranks !== 'either' &&
  (set.suits === 'suit' || set.base.length !== 2 || set.dealt === set.count) &&
  (set.base !== 'chosen' || set.chosenFrom !== undefined);

const takesRuns = ({ whole, base, ranks }: FoundationSet) =>
  whole === true && base === 'K' && ranks === 'down';

function hasPlainGoal({ rules: { goal, foundations } }: Draft): boolean {
  if (!foundations) return goal === 'runs' || goal === 'suits';
  return goal === 'all-home' && (foundations.every(takesCards) || foundations.every(takesRuns));
}
