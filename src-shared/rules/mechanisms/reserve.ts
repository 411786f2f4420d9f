import { needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { pileDealsSchema } from '../piles';
import { dealtLength, faceUpCards } from '../table-plan';
import { hiddenTop } from './tableau';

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
  layout({ looks }, { rules, piles }) {
    const { up } = dealtLength(rules.reserve!.piles);
    const spread = piles.reserve.length > MOST_SIDEWAYS ? 'down' : 'either';
    for (const pile of piles.reserve) looks[pile] = { spread, length: faceUpCards(up) };
  },
};
