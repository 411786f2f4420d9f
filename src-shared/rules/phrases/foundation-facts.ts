// What the rules page says of the foundations.
import { RANKS, type RankName } from '../../cards/card';
import { rankNamed } from '../../cards/names';
import { rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { distinct, paragraph, present, type Facts, type Optional } from '../facts';
import { clockFaceOf } from '../foundation-marks';
import { shapeCleared } from '../mechanisms/pyramids';
import type { FoundationSet, Rules } from '../vocabulary';
import {
  collectedRank,
  courseOf,
  foundationCount,
  foundationsTrait,
  isFixed,
  turnsCorner,
} from './courses';
import { exampleOf, orderOf, suitRule, wrapRule, wrapTrait } from './sequences';

export function foundationFacts(rules: Rules): Facts[] {
  const sets = rules.foundations!;
  const [{ whole }] = sets;
  const steps = [...new Set(sets.map(({ step = 1 }) => step))];
  const directions = new Set(sets.filter((set) => !set.whole).map((set) => set.ranks));
  const common: Facts = {
    goal: goalOf(sets, rules),
    play: {
      leaving: buildingRules(sets, rules),
      takeBack: !whole && rules.tableau?.build && message('take-back-never'),
    },
    gist: {
      counting: steps.join() === '1,2,3,4' && message('foundations-steps-gist'),
      feeding: message('foundations-gist', { foundations: foundationCount(rules) }),
    },
    details: {
      directions:
        directions.has('up') && directions.has('down') && message('foundations-two-way-detail'),
    },
    traits: {
      foundations: foundationsTrait(rules, sets.map(kindOfSet)),
      takeBack: !whole && { is: message('take-back-never-trait') },
    },
  };
  const isGolf = sets.every(({ ranks, step = 1 }) => ranks === 'either' && step === 1);
  return isGolf ? [common, eitherWayFacts(sets, rules)] : [common];
}

function goalOf([set, ...others]: readonly FoundationSet[], rules: Rules): Optional {
  const foundations = foundationCount(rules);
  if (rules.goal === 'clear-tableau') return message('goal-clear-tableau', { foundations });
  if (rules.goal !== 'all-home') return undefined;
  const isPlain =
    others.length === 0 && set.base === 'A' && set.ranks === 'up' && !set.size && !set.step;
  return isPlain
    ? message('goal-all-home-from-aces', { foundations, suits: suitRule(set.suits) })
    : message('goal-all-home', { foundations });
}

function buildingRules(sets: readonly FoundationSet[], rules: Rules): Message {
  const [first] = sets;
  if (clockFaceOf(rules)) return message('foundations-clock-face', { order: orderOf(first) });
  const [opening, ...more] = sets.flatMap((set, index) =>
    present(setRule(sets, index, rules), furtherRule(set)),
  );
  const { base, size = RANKS.length } = first;
  return paragraph(
    opening,
    ...more,
    base === 'any' && !first.dealt && !first.order && message('foundations-any-starts'),
    ...distinct(
      present(
        ...sets
          .filter(turnsCorner)
          .map((set) => wrapRule(set.reversible ? { ...set, ranks: 'either' } : set)),
      ),
    ),
    size === 'unlimited'
      ? sets.length === 2 && first.suits === 'suit' && message('foundations-meet')
      : !isFixed(base) &&
          !first.order &&
          message('foundations-complete-at', {
            cards: size,
            isOnly: sets.length === 1 && first.count === 1,
          }),
  );
}

function furtherRule({ order, size, reversible, distinctSuits, base }: FoundationSet): Optional {
  if (reversible) return message('foundations-reversible');
  if (distinctSuits)
    return message('foundations-distinct-suits', { rank: rankName(rankNamed(base as RankName)) });
  if (!order) return undefined;
  const cards = size ?? RANKS.length;
  if (cards === 'unlimited') return message('foundations-order-repeats-freely');
  return message('foundations-order-ends', { cards, repeats: cards > order.length });
}

function setRule(sets: readonly FoundationSet[], index: number, { decks }: Rules): Message {
  const set = sets[index];
  const foundations = set.count;
  const place = placeOf(index, sets.length);
  if (set.whole) return message('foundations-whole', { foundations, course: courseOf(set) });
  const rank = collectedRank(set);
  if (rank) {
    const isOneEach = set.size === 1 && foundations > 1;
    return message('foundations-collect', { place, foundations, rank, isOneEach });
  }
  const isSharedOut = foundations === 4 && set.suits === 'suit' && decks > 1 && !set.order;
  const course = isSharedOut
    ? message('course-for-each-suit', { course: courseOf(set) })
    : courseOf(set);
  return message('foundations-build', { place, foundations, course });
}

function placeOf(index: number, count: number) {
  if (index === 0) return count === 1 ? 'only' : 'first';
  if (index < count - 1) return 'next';
  return count === 2 ? 'second' : 'last';
}

function kindOfSet(set: FoundationSet): Message {
  const { base, chosenFrom } = set;
  const rank = collectedRank(set);
  if (rank) return message('foundations-kind-collecting', { rank });
  return isFixed(base) || set.order
    ? message('foundations-kind-built', { course: courseOf(set) })
    : message('foundations-kind-from', { order: orderOf(set), base: chosenFrom ?? base });
}

/** Golf's foundation, which takes a card one rank up or down. */
function eitherWayFacts(sets: readonly FoundationSet[], rules: Rules): Facts {
  const [set] = sets;
  return {
    kind: 'golf',
    play: {
      leaving: paragraph(
        message('foundations-either-way', {
          foundations: foundationCount(rules),
          suits: set.suits,
          order: orderOf(set),
          example: exampleOf(set),
        }),
        wrapRule(set),
        sets.some(({ base, dealt }) => base === 'any' && !dealt) &&
          message('foundations-any-starts'),
      ),
    },
    gist: { leaving: message('foundations-either-way-gist', { clears: shapeCleared(rules) }) },
    details: { wrap: set.wrap && message('foundations-wrap-detail') },
    traits: { wrap: wrapTrait(set) },
  };
}
