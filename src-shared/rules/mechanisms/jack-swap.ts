import { rankOf, type Face } from '../../cards/card';
import { rankNamed } from '../../cards/names';
import { message } from '../../messages/message';
import type { Dealer } from '../deal';
import { needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { NO_PART_IN_PLAY } from '../solving/solving';

const settings = (z: Zod) => ({ rules: { dealing: z.enum(['jacks-parted']).optional() } });

/** Where jacks pair only with each other, three in one pile would lose the game from the start. */
export const jackSwap: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ dealing }) => dealing === 'jacks-parted',
  faults: ({ tableau, reserve }) => [
    !tableau && needs('dealing', 'tableau'),
    !reserve && needs('dealing', 'reserve'),
  ],
  install: ({ dealing }) => void dealing.finish.push(partJacks),
  facts: () => ({ setUp: { reserveDeal: message('dealing-jacks-parted') } }),
  solving: () => NO_PART_IN_PLAY,
};

const isJack = (face: Face) => rankOf(face) === rankNamed('J');

function partJacks({ ruleset: { piles }, deal }: Dealer): void {
  const reserve = deal[piles.reserve[0]];
  for (const cards of piles.tableau.map((pile) => deal[pile])) {
    const jacks = [...cards.keys()].filter((index) => isJack(cards[index]));
    const other = reserve.findLastIndex((face) => !isJack(face));
    if (jacks.length !== 3 || other < 0) continue;
    [cards[jacks[1]], reserve[other]] = [reserve[other], cards[jacks[1]]];
  }
}
