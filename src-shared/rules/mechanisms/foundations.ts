import {
  faceOf,
  NO_CARD,
  rankOf,
  RANKS,
  suitOf,
  type Card,
  type Face,
  type FaceName,
} from '../../cards/card';
import { FACE_NAMES, faceNamed, isRankName, rankNamed } from '../../cards/names';
import { cardName, suitName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import type { Optional } from '../facts';
import { tooFewCards, type Faults } from '../faults';
import { markFoundations, needsNote, nextNote } from '../foundation-marks';
import type { PileHooks, PileWords } from '../hooks';
import { countOrUnlimited, countUpTo, limitOf, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { fromOf, toOf, transferMove, type Move, type MoveList } from '../move';
import type { Check } from '../objection';
import { foundationFacts } from '../phrases/foundation-facts';
import { misfit } from '../phrases/misfit';
import { undealt } from '../piles';
import { NO_RANK, type Position } from '../position';
import { ALL_FACES, follows, Relation, sequenceFields, WantedFaces } from '../relation';
import { saysOnly } from '../solving/assumptions';
import type { PlanEvent } from '../solving/plan-event';
import type { Solving } from '../solving/solving';
import { checkSource, checkTarget } from '../transfer';
import type { Base, FoundationSet, Rules } from '../vocabulary';
import { packOf } from './pack';

const settings = (z: Zod) => ({
  foundations: {
    count: countUpTo(z, MOST.foundationsInSet),
    base: z.enum([...RANKS, ...FACE_NAMES, 'any']),
    ...sequenceFields(z),
    /** The cards that complete a pile, if not 13. */
    size: countOrUnlimited(z, MOST.cards).optional(),
  },
});

/** One set of like foundations, compiled. */
export interface Foundation {
  set: FoundationSet;
  piles: readonly number[];
  builds: Relation;
  size: number;
  /** How many piles of the set one suit may start. */
  perSuit: number;
  /** It is built a card at a time. */
  byCard: boolean;
  /** Its piles depend on one another, so they cannot change places and every card in them matters. */
  isOrdered: boolean;
  /** It has room for every card that it takes, so none competes with another. */
  takesAll?: boolean;
  /** The rank at each height, where `builds` allows more than `checkCard` will. */
  course?: (position: Position) => readonly number[] | undefined;
  /** A further condition on a card that fits. */
  checkCard: ((position: Position, to: number, card: Card) => Check) | undefined;
}

export const foundations: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => rules.foundations !== undefined,
  faults: (rules) =>
    setFaults(rules, ({ base }, at) => [
      !packOf(rules).some((face) => mayBeBase(base, face)) && tooFewCards(`${at}.base`),
    ]),
  piles: ({ foundations: sets = [] }) =>
    sets.map((set) => ({ role: 'foundation', dealt: undealt(set.count), capacity: sizeOf(set) })),
  install(draft) {
    const unassigned = draft.pilesOf(foundations);
    for (const set of draft.rules.foundations ?? []) {
      const foundation: Foundation = {
        set,
        piles: unassigned.splice(0, set.count),
        builds: new Relation(
          (under, over) => follows(set, under, over),
          (over) => mayBeBase(set.base, over),
        ),
        size: sizeOf(set),
        perSuit: perSuitOf(draft.rules, set),
        byCard: true,
        isOrdered: false,
        checkCard: undefined,
      };
      for (const pile of foundation.piles) {
        draft.foundations[pile] = foundation;
        Object.assign(draft.hooks[pile], HOME_HOOKS);
        if (needsNote(set, draft.rules.foundations!)) draft.hooks[pile].note = noteNext;
      }
    }
    draft.listers.push(listHomeMoves);
  },
  layout: markFoundations,
  facts: foundationFacts,
  refusals: {
    misfit: explainMisfit,
    full: ({ ruleset }, move) =>
      ruleset.piles.roles[toOf(move)] === 'foundation' && message('refusal-foundation-full'),
    'suit-has-its-piles': (position, move) =>
      message('refusal-suit-has-its-piles', { suit: suitName(suitOf(position.top(fromOf(move)))) }),
  },
  solving,
};

const HOME_HOOKS: Partial<PileHooks> = {
  checkSource: () => 'stays-home',
  checkTarget: checkHome,
  wants: (position, pile, card) => checkHomeCard(position, pile, card) !== 'misfit',
  sign: ({ ruleset, baseRank }, pile) =>
    baseRank === NO_RANK && ruleset.foundations[pile].set.base.length > 2
      ? message('place-any')
      : undefined,
};

/** An empty place has its sign instead. */
const noteNext: PileWords = (position, pile) =>
  position.height(pile) === 0
    ? undefined
    : nextNote(ALL_FACES.filter((face) => !checkHomeCard(position, pile, face)));

/** The faults of each set in turn. `at` is the set's path. */
export const setFaults = (
  { foundations: sets = [] }: Rules,
  faultsOf: (set: FoundationSet, at: string) => Faults,
): Faults => sets.flatMap((set, index) => faultsOf(set, `foundations.${index}`));

export const sizeOf = ({ size = 13 }: FoundationSet): number => limitOf(size);

export const perSuitOf = (
  { suits = 4 }: { suits?: number },
  { count, suits: by }: FoundationSet,
): number => (by === 'suit' && count % suits === 0 ? count / suits : count);

export function mayBeBase(base: Base, face: Face): boolean {
  if (isRankName(base)) return rankOf(face) === rankNamed(base);
  return base.length > 2 || face === faceNamed(base as FaceName);
}

function checkHome(position: Position, from: number, to: number, count: number): Check {
  if (count > 1) return 'one-at-a-time';
  const byPile = position.ruleset.foundations;
  const objection = checkHomeCard(position, to, position.top(from));
  if (objection !== 'suit-has-its-piles') return objection;
  // A starter that slides along its own set gives up the pile that it had.
  return byPile[from] === byPile[to] && position.height(from) === 1 ? undefined : objection;
}

/** Whether a card is the next one for a foundation that is built card by card. */
export function checkHomeCard(position: Position, to: number, card: Card): Check {
  const { builds, size, checkCard } = position.ruleset.foundations[to];
  const top = position.top(to);
  if (position.height(to) === size) return 'full';
  if (!builds.allows(top, card)) return 'misfit';
  if (top !== NO_CARD) return checkCard?.(position, to, card);
  if (position.baseRank !== NO_RANK && rankOf(card) !== position.baseRank) return 'misfit';
  return checkCard?.(position, to, card) ?? checkSuitShare(position, to, card);
}

export function checkSuitShare(position: Position, to: number, card: Card): Check {
  const { piles, perSuit } = position.ruleset.foundations[to];
  let started = 0;
  for (const pile of piles) {
    if (position.height(pile) > 0 && suitOf(position.cardAt(pile, 0)) === suitOf(card)) started++;
  }
  return started < perSuit ? undefined : 'suit-has-its-piles';
}

const wanted = new WantedFaces();

function listHomeMoves(position: Position, moves: MoveList, distinct: boolean): void {
  const { piles, sources, foundations: byPile } = position.ruleset;
  wanted.clear();
  for (const to of piles.foundations) {
    if (byPile[to].byCard) wanted.add(byPile[to].builds, position.top(to));
  }
  for (const from of sources) {
    const card = position.top(from);
    if (card === NO_CARD || !wanted.has(card) || checkSource(position, from)) continue;
    for (const to of piles.foundations) {
      if (to === from || checkTarget(position, from, to, 1)) continue;
      if (distinct && (hasEarlierTwin(position, to) || onlySwaps(position, from, to))) continue;
      moves.add(transferMove(from, to));
    }
  }
}

/** Whether an earlier foundation of the same set stands just as this one does. */
export function hasEarlierTwin(position: Position, pile: number): boolean {
  const { rules, foundations: byPile } = position.ruleset;
  const { set, piles, isOrdered } = byPile[pile];
  const height = position.height(pile);
  const buriedCardsMatter =
    isOrdered || set.distinctSuits || (rules.takeBack && set.suits !== 'suit');
  if (height > 0 && buriedCardsMatter) return false;
  for (let other = piles[0]; other < pile; other++) {
    if (position.height(other) !== height) continue;
    if (faceOf(position.top(other)) === faceOf(position.top(pile))) return true;
  }
  return false;
}

/** Whether a move between foundations would leave the same piles in another order. */
function onlySwaps(position: Position, from: number, to: number): boolean {
  const byPile = position.ruleset.foundations;
  if (byPile[from] !== byPile[to]) return false;
  const sameBelow = position.height(to) === 0 || byPile[to].set.suits === 'suit';
  return sameBelow && position.height(from) === position.height(to) + 1;
}

function explainMisfit(position: Position, move: Move): Optional {
  const to = toOf(move);
  if (position.ruleset.piles.roles[to] !== 'foundation') return undefined;
  const faces = ALL_FACES.filter((face) => checkHomeCard(position, to, face) !== 'misfit');
  return misfit(faces, position.top(to), 'refusal-foundation-misfit');
}

const isWholeSuit = (set: FoundationSet) =>
  set.suits === 'suit' &&
  ((set.base === 'A' && set.ranks === 'up') || (set.base === 'K' && set.ranks === 'down')) &&
  saysOnly(set, ['count', 'base', 'suits', 'ranks', 'dealt']);

function solving({ foundations: sets = [], takeBack }: Rules): Solving {
  // A base such as `AS` names a suit, which matters whenever a pile has to be started in play.
  const isBlind = ({ suits, base, count, dealt }: FoundationSet) =>
    suits === 'any' && (base.length !== 2 || (dealt === count && !takeBack));
  return {
    promises: [
      'likePlaces',
      sets.every(isBlind) && 'suitBlind',
      'drawsCommute',
      'homeIsSafe',
      'plainHomes',
      'plainMoves',
      'onlyBuilds',
      'noReturns',
      'irreversible',
      sets.length === 1 && isWholeSuit(sets[0]) && 'plainBuilds',
      sets.length === 1 && isAceToKing(sets[0]) && 'asInKlondike',
      sets.length === 1 && sets[0].whole && 'asInSpider',
    ],
    disturbs: sets.some(startsAnywhere) ? wouldChooseStart : undefined,
    listDrawn,
    reasonForMove: sets[0].ranks === 'either' ? chainReason : undefined,
  };
}

const startsAnywhere = ({ base, suits, whole }: FoundationSet) =>
  base === 'any' && suits === 'suit' && !whole;

/** The card that starts such a foundation fixes the order of its whole suit. */
function wouldChooseStart(position: Position, from: number): boolean {
  const { piles, foundations: byPile } = position.ruleset;
  return piles.foundations.some(
    (pile) =>
      position.height(pile) === 0 &&
      startsAnywhere(byPile[pile].set) &&
      !checkHomeCard(position, pile, position.top(from)),
  );
}

const isAceToKing = (set: FoundationSet) =>
  set.count === 4 &&
  set.base === 'A' &&
  set.suits === 'suit' &&
  set.ranks === 'up' &&
  saysOnly(set, ['count', 'base', 'suits', 'ranks', 'dealt']);

function listDrawn(position: Position, from: number, moves: MoveList): void {
  const { piles, foundations: byPile } = position.ruleset;
  const card = position.top(from);
  for (const to of piles.foundations) {
    if (!byPile[to].builds.allows(position.top(to), card)) continue;
    if (!checkTarget(position, from, to, 1)) moves.add(transferMove(from, to));
  }
}

/** On a foundation that goes either way, a card is worth the cards that can follow it. */
function chainReason(plan: readonly PlanEvent[]): Message | undefined {
  const end = plan.findIndex(({ target }) => target !== 'foundation');
  const length = end < 0 ? plan.length : end;
  if (length === 0) return undefined;
  if (length === 1) return message('hint-clears', { card: cardName(plan[0].card) });
  if (length === 2) return message('hint-lets-follow', { card: cardName(plan[1].card) });
  return message('hint-lets-more-follow', { count: length - 1 });
}
