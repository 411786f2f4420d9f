import { message, type Message } from '../../messages/message';
import type { Facts } from '../facts';
import { needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { foundationCount } from '../phrases/courses';
import { pileFaces, pileSizes, withFaces } from '../phrases/piles';
import { pileDealsSchema } from '../piles';
import { MOVES_NO_CARD } from '../solving/assumptions';
import { dealtLength, faceUpCards } from '../table-plan';
import type { Rules } from '../vocabulary';
import { hiddenTop, isOpenToAll } from './tableau';

const settings = (z: Zod) => ({
  reserve: {
    piles: pileDealsSchema(z),
    /** Its cards may go to the foundations, never to the tableau. */
    homeOnly: z.boolean().optional(),
  },
});

const MOST_SIDEWAYS = 4;

/** Piles that only give cards. */
export const reserve: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => rules.reserve !== undefined,
  faults(rules) {
    const { piles, homeOnly } = rules.reserve!;
    return [
      hiddenTop('reserve.piles', piles),
      homeOnly && !rules.foundations && needs('reserve.homeOnly', 'foundations'),
    ];
  },
  piles: (rules) => [{ role: 'reserve', dealt: rules.reserve!.piles, isSource: true }],
  layout({ looks }, { rules, pilesOf }) {
    const { up } = dealtLength(rules.reserve!.piles);
    const spread = pilesOf(reserve).length > MOST_SIDEWAYS ? 'down' : 'either';
    for (const pile of pilesOf(reserve)) looks[pile] = { spread, length: faceUpCards(up) };
  },
  facts,
  solving: () => ({
    promises: [
      ...MOVES_NO_CARD,
      'likePlaces',
      'suitBlind',
      'drawsCommute',
      'homeIsSafe',
      'plainHomes',
    ],
  }),
};

function facts(rules: Rules): Facts {
  const { piles, homeOnly = false, refill } = rules.reserve!;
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
