import { RANKS } from '../../cards/card';
import { message } from '../../messages/message';
import type { Facts } from '../facts';
import { needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import type { Check } from '../objection';
import type { Position } from '../position';
import type { Rules } from '../vocabulary';
import { isOpenToAll } from './tableau';

const settings = (z: Zod) => ({
  rules: {
    /** Whether a foundation's top card may return to play. */
    takeBack: z.literal([true, false, 'above-starter', 'once-stock-is-empty']).optional(),
  },
});

export const takeBack: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => Boolean(rules.takeBack),
  faults: (rules) => [
    !rules.foundations && needs('takeBack', 'foundations'),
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
      rules.takeBack === true && 'asInKlondike',
    ],
  }),
};

function checkTakeBack(position: Position, pile: number): Check {
  const { rules, piles } = position.ruleset;
  if (rules.takeBack === 'above-starter' && position.height(pile) === 1) return 'starter-stays';
  if (rules.takeBack === 'once-stock-is-empty' && position.height(piles.stock) > 0) {
    return 'stays-until-stock-is-empty';
  }
  return undefined;
}

function facts(rules: Rules): Facts {
  const { takeBack, cells, foundations: sets = [] } = rules;
  if (sets.every(({ whole }) => whole)) return {};
  const when = typeof takeBack === 'string' ? takeBack : 'always';
  const reachesPlay = isOpenToAll(rules) || cells !== undefined;
  const meet =
    new Set(sets.map((set) => set.ranks)).size > 1 &&
    sets.every(({ size = RANKS.length }) => size === 'unlimited' || size >= RANKS.length);
  return {
    play: { takeBack: message('take-back-rule', { when, reachesPlay }) },
    special: { takeBack: meet && message('take-back-between') },
    traits: { takeBack: { is: message(`take-back-${when}-trait`) } },
  };
}
