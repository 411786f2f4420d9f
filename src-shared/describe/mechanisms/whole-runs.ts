import { message } from '../../messages/message';
import type { FoundationSet, Rules } from '../../rules/vocabulary';
import type { Facts } from '../facts';
import { foundationCount } from './courses';
import { foundationsTrait } from './foundations';
import { orderOf, suitRule } from './sequences';

const runOf = (set: FoundationSet) => ({ order: orderOf(set), fromKing: set.base === 'K' });

export function wholeRunFacts(sets: readonly FoundationSet[], rules: Rules): Facts {
  const [set] = sets;
  const build = rules.tableau?.build;
  const goal = {
    runs: foundationCount(rules),
    fromKing: set.base === 'K',
    suits: suitRule(set.suits),
  };
  return {
    goal: rules.goal === 'all-home' && message('whole-runs-goal', goal),
    play: { leaving: message('whole-runs-rule', runOf(set)) },
    gist: {
      leaving: message(set.suits === 'suit' ? 'whole-runs-suits-gist' : 'whole-runs-mixed-gist'),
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
