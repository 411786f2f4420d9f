import { RANKS } from '../../cards/card';
import { message, type Message } from '../../messages/message';
import type { FoundationSet, Rules } from '../../rules/vocabulary';
import { distinct, paragraph, present, type Facts, type Said, type Trait } from '../facts';
import {
  collectedRank,
  courseOf,
  foundationCount,
  isClockFace,
  isFixed,
  turnsCorner,
} from './courses';
import { orderOf, wrapRule } from './sequences';
import { foundationSetUp, startersTrait } from './starters';

type Sets = readonly FoundationSet[];

export function foundationFacts(sets: Sets, rules: Rules): Facts {
  const [{ deadKings, chosenFrom }] = sets;
  const directions = new Set(sets.map(({ ranks }) => ranks));
  return {
    setUp: { foundations: foundationSetUp(sets, rules) },
    play: { leaving: buildingRules(sets, rules) },
    leads: chosenFrom && 'leaving',
    special: {
      foundations: sets.some((set) => set.deadKings) && message('foundations-dead-kings'),
    },
    gist: {
      counting:
        sets.length > 2 && sets.some(({ step }) => step) && message('foundations-steps-gist'),
    },
    details: {
      foundations: deadKings && message('foundations-dead-kings-detail'),
      directions:
        directions.has('up') && directions.has('down') && message('foundations-two-way-detail'),
    },
    traits: {
      foundations: foundationsTrait(rules, sets.map(kindOfSet)),
      starters: startersTrait(sets, rules),
      kings: deadKings && {
        is: message('foundations-dead-kings-trait'),
        otherwise: message('foundations-live-kings-trait'),
      },
    },
  };
}

function buildingRules(sets: Sets, rules: Rules): Said {
  const [first] = sets;
  if (isClockFace(sets)) return message('foundations-clock-face', { order: orderOf(first) });
  const [opening, ...more] = sets.map((_, index) => setRule(sets, index, rules));
  const { base, size = RANKS.length } = first;
  return [
    base === 'chosen' && choiceRule(first),
    paragraph(
      opening,
      ...more,
      ...distinct(present(...sets.filter(turnsCorner).map(wrapRule))),
      size === 'unlimited'
        ? message('foundations-meet')
        : !isFixed(base) && message('foundations-complete-at', { cards: size }),
    ),
  ];
}

function setRule(sets: Sets, index: number, { decks }: Rules): Message {
  const set = sets[index];
  const foundations = set.count;
  const rank = collectedRank(set);
  if (rank) {
    const isOneEach = set.size === 1 && foundations > 1;
    return message(isOneEach ? 'foundations-collect-one-each' : 'foundations-collect', {
      foundations,
      rank,
    });
  }
  const isSharedOut = foundations === 4 && set.suits === 'suit' && decks > 1;
  const course = isSharedOut
    ? message('course-for-each-suit', { course: courseOf(set) })
    : courseOf(set);
  return message('foundations-build', { place: placeOf(index, sets.length), foundations, course });
}

function placeOf(index: number, count: number) {
  if (index === 0) return count === 1 ? 'only' : 'first';
  if (index < count - 1) return 'next';
  return count === 2 ? 'second' : 'last';
}

const choiceRule = ({ chosenFrom: source }: FoundationSet) =>
  paragraph(
    source ? message('foundations-choose-from', { source }) : message('foundations-choose-any'),
    message('foundations-chosen-base'),
    source === 'tableau' && message('foundations-chosen-then-dealt'),
  );

/** `kinds` has a phrase for each set. */
export function foundationsTrait(rules: Rules, kinds: readonly Message[]): Trait {
  const foundations = foundationCount(rules);
  const otherwise = message('foundations-none-trait');
  if (kinds.length > 4)
    return { is: message('foundations-own-starters-trait', { foundations }), otherwise };
  const is =
    foundations === 4 * rules.decks
      ? message('foundations-trait', { kinds: distinct(kinds) })
      : message('foundations-counted-trait', { foundations, kinds: distinct(kinds) });
  return { is, otherwise };
}

function kindOfSet(set: FoundationSet): Message {
  const { base, chosenFrom } = set;
  const rank = collectedRank(set);
  if (rank) return message('foundations-kind-collecting', { rank });
  return isFixed(base)
    ? message('foundations-kind-built', { course: courseOf(set) })
    : message('foundations-kind-from', { order: orderOf(set), base: chosenFrom ?? base });
}
