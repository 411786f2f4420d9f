import { RANKS } from '../../cards/card';
import { message } from '../../messages/message';
import type { Facts } from '../facts';
import { needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import type { Check } from '../objection';
import type { Position } from '../position';
import type { Rules } from '../vocabulary';
import { setFaults } from './foundations';
import { isOpenToAll } from './tableau';

const settings = (z: Zod) => ({
  rules: {
    /**
     * Whether a foundation's top card may return to play. `above-starter` keeps the first card of
     * each, and `above-dealt` only those of the sets that are dealt theirs.
     */
    takeBack: z
      .literal([true, false, 'above-starter', 'above-dealt', 'once-stock-is-empty'])
      .optional(),
  },
});

export const takeBack: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => Boolean(rules.takeBack),
  faults: (rules) => [
    !rules.foundations && needs('takeBack', 'foundations'),
    rules.takeBack === 'above-dealt' &&
      !rules.foundations?.some(({ dealt }) => dealt) &&
      needs('takeBack', 'foundations.0.dealt'),
    ...setFaults(rules, ({ count, dealt = count }, at) => [
      rules.takeBack === 'above-dealt' &&
        dealt < count &&
        needs('takeBack', `${at}.dealt = ${count}`),
    ]),
    rules.takeBack === 'once-stock-is-empty' && !rules.stock && needs('takeBack', 'stock'),
  ],
  install({ piles, foundations, hooks, sources }) {
    for (const pile of piles.foundations) {
      sources.push(pile);
      if (foundations[pile].byCard) hooks[pile].checkSource = checkTakeBack;
    }
  },
  facts,
  solving: (rules) => ({
    promises: [
      'likePlaces',
      'suitBlind',
      rules.takeBack !== 'once-stock-is-empty' && 'drawsCommute',
      'homeIsSafe',
      'plainHomes',
      'plainMoves',
      'onlyBuilds',
      'noReturns',
      rules.takeBack === true && 'plainBuilds',
      rules.takeBack === true && 'asInKlondike',
    ],
  }),
};

function checkTakeBack(position: Position, pile: number): Check {
  const { rules, piles, foundations } = position.ruleset;
  if (position.height(pile) === 1) {
    if (rules.takeBack === 'above-starter') return 'starter-stays';
    if (rules.takeBack === 'above-dealt' && foundations[pile].set.dealt) return 'dealt-card-stays';
  }
  if (rules.takeBack === 'once-stock-is-empty' && position.height(piles.stock) > 0) {
    return 'stays-until-stock-is-empty';
  }
  return undefined;
}

function facts(rules: Rules): Facts {
  const { takeBack, cells, foundations: sets = [] } = rules;
  if (sets.every(({ whole }) => whole)) return {};
  const when = typeof takeBack === 'string' ? takeBack : 'always';
  const reachesPlay = isOpenToAll(rules) || (cells !== undefined && !cells.fromWaste);
  const meet =
    new Set(sets.map((set) => set.ranks)).size > 1 &&
    sets.every(({ size = RANKS.length }) => size === 'unlimited' || size >= RANKS.length);
  return {
    play: { takeBack: message('take-back-rule', { when, reachesPlay }) },
    special: { takeBack: meet && message('take-back-between') },
    traits: { takeBack: { is: message(`take-back-${when}-trait`) } },
  };
}
