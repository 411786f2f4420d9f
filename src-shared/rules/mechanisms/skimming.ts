import { ACE, rankOf, type Face } from '../../cards/card';
import { isRankName } from '../../cards/names';
import { message } from '../../messages/message';
import { dealNext, type Dealer } from '../deal';
import { excludes, goesOnlyWith, needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { Position } from '../position';
import { NO_PART_IN_PLAY } from '../solving/solving';
import { checkHomeCard, setFaults } from './foundations';
import { packOf } from './pack';

const settings = (z: Zod) => ({
  rules: {
    dealing: z
      .enum([
        /** A card that fits a foundation goes there as it is dealt, and its pile stays one short. */
        'skim',
        /** An ace goes to a foundation as it is dealt, and another card takes its place. */
        'skim-aces',
        /** An ace goes to a foundation as it is dealt, and its pile stays one short. */
        'skim-aces-short',
      ])
      .optional(),
  },
});

export const skimming: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ dealing }) => dealing === 'skim-aces' || leavesShort(dealing),
  faults(rules) {
    const { dealing, tableau, reserve, cells, foundations: sets = [] } = rules;
    const acePiles = sets.reduce((total, set) => total + (set.base === 'A' ? set.count : 0), 0);
    const hiding = [tableau, reserve].findIndex((part) => part?.piles.join('').includes('d'));
    const field = hiding === 0 ? 'tableau.piles' : 'reserve.piles';
    return [
      sets.length === 0 && needs('dealing', 'foundations'),
      dealing !== 'skim' && acePiles === 0 && needs('dealing', 'foundations.0.base = A'),
      dealing !== 'skim' &&
        acePiles < acesIn(packOf(rules)) &&
        needs('dealing', `foundations.0.count = ${acesIn(packOf(rules))}`),
      dealing === 'skim-aces' && !rules.stock && needs('dealing', 'stock'),
      leavesShort(dealing) &&
        hiding >= 0 && { field, problem: message('fault-face-down', { field, other: 'dealing' }) },
      leavesShort(dealing) && cells?.filled !== undefined && excludes('dealing', 'cells.filled'),
      leavesShort(dealing) && tableau?.shape && excludes('dealing', 'tableau.shape'),
      ...setFaults(rules, (set, at) => [
        !isRankName(set.base) && excludes('dealing', `${at}.base = ${set.base}`),
        goesOnlyWith(
          'dealing',
          set,
          ['count', 'base', 'suits', 'ranks', 'step', 'wrap', 'size', 'dealt'],
          `${at}.`,
        ),
      ]),
    ];
  },
  install({ rules, piles, pack, dealing }) {
    dealing.sendsHome = true;
    if (leavesShort(rules.dealing)) {
      const mayGo = (face: Face) => rules.dealing === 'skim' || rankOf(face) === ACE;
      dealing.card = (dealer, pile) =>
        (mayGo(dealer.cards[0]) && skim(dealer)) || dealNext(dealer, pile);
      for (const size of dealing.sizes) if (size) size.least = 0;
      const left = pack.length - dealing.count;
      if (rules.stock) dealing.sizes[piles.stock] = { least: left, most: left };
      return;
    }
    dealing.count += acesIn(pack);
    dealing.card = (dealer, pile) => {
      while (rankOf(dealer.cards[0]) === ACE && skim(dealer));
      dealNext(dealer, pile);
    };
  },
  facts: ({ dealing, reserve }) => ({
    setUp: leavesShort(dealing)
      ? { tableauDeal: message(`dealing-${dealing}`) }
      : { [reserve ? 'reserveDeal' : 'tableauDeal']: message('dealing-skim-aces') },
  }),
  solving: () => NO_PART_IN_PLAY,
};

const leavesShort = (dealing?: string): dealing is 'skim' | 'skim-aces-short' =>
  dealing === 'skim' || dealing === 'skim-aces-short';

const acesIn = (pack: readonly Face[]) => pack.filter((face) => rankOf(face) === ACE).length;

/** Sends the next card to a foundation if one takes it. */
function skim(dealer: Dealer): boolean {
  const { ruleset, deal, cards } = dealer;
  const { foundations } = ruleset.piles;
  const built = new Position(ruleset);
  for (const pile of foundations) for (const face of deal[pile]) built.push(pile, face);
  const home = foundations.find((pile) => !checkHomeCard(built, pile, cards[0]));
  if (home !== undefined) dealNext(dealer, home);
  return home !== undefined;
}
