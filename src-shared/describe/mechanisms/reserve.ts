import { message, type Message } from '../../messages/message';
import type { Reserve, Rules } from '../../rules/vocabulary';
import type { Facts } from '../facts';
import { foundationCount } from './courses';
import { pileFaces, pileSizes, withFaces } from './piles';
import { isOpenToAll } from './tableau';

export function reserveFacts(reserve: Reserve, rules: Rules): Facts {
  const { piles, homeOnly = false, refill } = reserve;
  const isFed = rules.stock?.to === 'reserve';
  const isSingles = piles.every((pile) => pile === 'u');
  const layout = isSingles
    ? message('reserve-single-cards', { cards: piles.length })
    : withFaces(pileSizes(piles), pileFaces(piles));
  const tops = piles.length === 1 ? 'top' : 'tops';
  return {
    setUp: { reserve: message('reserve-set-up', { layout }) },
    play: {
      reserve: reserveRule(isSingles && !isFed ? 'all' : tops, homeOnly, rules),
      reserveRefills: !refill && message('reserve-takes-none'),
    },
    details: { reserve: !isFed && message('reserve-detail') },
    traits: {
      reserve: {
        is: message('reserve-trait', { layout, homeOnly, refills: refill !== undefined }),
        otherwise: message('reserve-none-trait'),
      },
    },
  };
}

function reserveRule(free: 'all' | 'top' | 'tops', homeOnly: boolean, rules: Rules): Message {
  const foundations = foundationCount(rules);
  const reachesTableau = isOpenToAll(rules) && !homeOnly;
  if (rules.discard || (foundations === 0 && !reachesTableau))
    return message('reserve-is-free', { free });
  if (homeOnly) return message('reserve-goes-home-only', { free, foundations });
  const withTableau = foundations > 0 ? 'both' : 'tableau';
  return message('reserve-goes-to', {
    free,
    foundations,
    targets: reachesTableau ? withTableau : 'foundations',
  });
}
