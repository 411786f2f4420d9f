import { ACE, KING, NO_CARD } from '../../cards/card';
import { isRankName, rankNamed } from '../../cards/names';
import { rankIndex, rankName } from '../../cards/words';
import { message } from '../../messages/message';
import type { Facts } from '../facts';
import { excludes, goesOnlyWith, needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { transferMove, type MoveList } from '../move';
import type { Check } from '../objection';
import { foundationCount, foundationsTrait } from '../phrases/courses';
import { orderOf, suitRule } from '../phrases/sequences';
import type { Position } from '../position';
import { MOVES_NO_CARD } from '../solving/assumptions';
import { checkSource, checkTarget } from '../transfer';
import type { FoundationSet, Rules } from '../vocabulary';
import { hasEarlierTwin, setFaults } from './foundations';
import { runLength } from './groups';

const settings = (z: Zod) => ({
  foundations: {
    /** Takes only a finished run from the tableau, in one move, and never gives it back. */
    whole: z.boolean().optional(),
  },
});

export const wholeRuns: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ foundations = [] }) => foundations.some((set) => set.whole),
  faults: (rules) =>
    setFaults(rules, (set, at) =>
      !set.whole
        ? [
            // Those that are built card by card come first.
            rules.foundations![0].whole && needs(at, `${at}.whole`),
          ]
        : [
            goesOnlyWith(
              `${at}.whole`,
              set,
              ['count', 'base', 'suits', 'ranks', 'wrap', 'whole'],
              `${at}.`,
            ),
            set.ranks !== 'down' &&
              set.ranks !== 'up' &&
              needs(`${at}.whole`, `${at}.ranks = down`, `${at}.ranks = up`),
            !isRankName(set.base) &&
              set.base !== 'any' &&
              excludes(`${at}.whole`, `${at}.base = ${set.base}`),
            !rules.tableau?.build && needs(`${at}.whole`, 'tableau.build'),
          ],
    ),
  install(draft) {
    for (const pile of draft.piles.foundations) {
      const foundation = draft.foundations[pile];
      if (!foundation.set.whole) continue;
      foundation.byCard = false;
      foundation.perSuit = foundation.set.count;
      draft.hooks[pile].checkTarget = checkWholeRun;
      draft.runLink = foundation.builds;
    }
    draft.listers.unshift(listWholeRuns);
  },
  layout(plan, { piles, foundations }) {
    const whole = piles.foundations.filter((each) => !foundations[each].byCard);
    plan.homesOnlyCollect = whole.length === piles.foundations.length;
    for (const pile of whole) {
      plan.looks[pile].sign =
        foundations[pile].set.base === 'K'
          ? message('place-king-to-ace', { king: rankIndex(KING), ace: rankIndex(ACE) })
          : message('place-run');
    }
  },
  facts,
  solving: (rules) => ({
    promises: [
      ...MOVES_NO_CARD,
      'likePlaces',
      'suitBlind',
      'drawsCommute',
      // Beside other foundations, any card may be wanted for a run, and any in a run for them.
      !isMixed(rules) && 'homeIsSafe',
      !isMixed(rules) && 'plainHomes',
      rules.foundations!.every(isKingToAce) && 'asInSpider',
    ],
  }),
};

const isKingToAce = ({ base, suits, ranks, wrap }: FoundationSet) =>
  base === 'K' && suits === 'suit' && ranks === 'down' && !wrap;

const isMixed = ({ foundations }: Rules) => !foundations![0].whole;

function checkWholeRun(position: Position, from: number, to: number, count: number): Check {
  const { foundations, piles } = position.ruleset;
  const { builds, size } = foundations[to];
  if (position.height(to) > 0) return 'full';
  const isWholeRun =
    count === size &&
    piles.roles[from] === 'tableau' &&
    runLength(position, from, builds) >= size &&
    builds.allows(NO_CARD, position.fromTop(from, size));
  return isWholeRun ? undefined : 'whole-run-only';
}

function listWholeRuns(position: Position, moves: MoveList, distinct: boolean): void {
  const { piles, foundations } = position.ruleset;
  for (const to of piles.foundations) {
    if (foundations[to].byCard) continue;
    if (position.height(to) > 0 || (distinct && hasEarlierTwin(position, to))) continue;
    const { size } = foundations[to];
    for (const from of piles.tableau) {
      if (position.height(from) < size || checkTarget(position, from, to, size)) continue;
      if (!checkSource(position, from)) moves.add(transferMove(from, to, size));
    }
  }
}

function runOf(set: FoundationSet) {
  const { base, ranks } = set;
  const order = orderOf(set);
  if (!isRankName(base)) return { order, start: 'any', rank: '' } as const;
  const start = base === 'K' && ranks === 'down' ? 'king' : 'rank';
  return { order, start, rank: rankName(rankNamed(base)) } as const;
}

function facts(rules: Rules): Facts {
  if (isMixed(rules)) return { details: { foundations: message('whole-runs-mixed-detail') } };
  const sets = rules.foundations!;
  const [set] = sets;
  const build = rules.tableau?.build;
  const goal = {
    runs: foundationCount(rules),
    ...runOf(set),
    suits: suitRule(set.suits),
  };
  return {
    goal: rules.goal === 'all-home' && message('whole-runs-goal', goal),
    play: { leaving: message('whole-runs-rule', runOf(set)) },
    gist: {
      leaving: message('whole-runs-gist', { suits: set.suits }),
    },
    details: {
      building: !rules.suits && build && message('building-detail', { order: orderOf(build) }),
    },
    traits: {
      foundations: foundationsTrait(
        rules,
        sets.map((each) => message('whole-runs-kind', runOf(each))),
      ),
    },
  };
}
