import { RANKS } from '../../cards/card';
import { message } from '../../messages/message';
import type { FoundationSet, Rules } from '../../rules/vocabulary';
import type { Facts } from '../facts';
import { isOpenToAll } from './tableau';

export function takeBackFacts(sets: readonly FoundationSet[], rules: Rules): Facts {
  const { takeBack, tableau, cells } = rules;
  if (!takeBack) {
    return {
      play: { takeBack: tableau?.build && message('take-back-never') },
      traits: { takeBack: { is: message('take-back-never-trait') } },
    };
  }
  const when = takeBack === true ? 'always' : takeBack;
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
