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
      ])
      .optional(),
  },
});

export const skimming: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ dealing }) => dealing === 'skim' || dealing === 'skim-aces',
  faults(rules) {
    const { dealing, tableau, reserve, cells, foundations: sets = [] } = rules;
    const acePiles = sets.reduce((total, set) => total + (set.base === 'A' ? set.count : 0), 0);
    const hiding = [tableau, reserve].findIndex((part) => part?.piles.join('').includes('d'));
    const field = hiding === 0 ? 'tableau.piles' : 'reserve.piles';
    return [
      sets.length === 0 && needs('dealing', 'foundations'),
      dealing === 'skim-aces' && acePiles === 0 && needs('dealing', 'foundations.0.base = A'),
      dealing === 'skim-aces' &&
        acePiles < acesIn(packOf(rules)) &&
        needs('dealing', `foundations.0.count = ${acesIn(packOf(rules))}`),
      dealing === 'skim-aces' && !rules.stock && needs('dealing', 'stock'),
      dealing === 'skim' &&
        hiding >= 0 && { field, problem: message('fault-face-down', { field, other: 'dealing' }) },
      dealing === 'skim' && cells?.filled !== undefined && excludes('dealing', 'cells.filled'),
      dealing === 'skim' && tableau?.shape && excludes('dealing', 'tableau.shape'),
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
  install({ rules, pack, dealing }) {
    dealing.sendsHome = true;
    if (rules.dealing === 'skim') {
      dealing.card = (dealer, pile) => skim(dealer) || dealNext(dealer, pile);
      for (const size of dealing.sizes) if (size) size.least = 0;
      return;
    }
    dealing.count += acesIn(pack);
    dealing.card = (dealer, pile) => {
      while (rankOf(dealer.cards[0]) === ACE && skim(dealer));
      dealNext(dealer, pile);
    };
  },
  facts: ({ dealing, reserve }) => ({
    setUp:
      dealing === 'skim'
        ? { tableauDeal: message('dealing-skim') }
        : { [reserve ? 'reserveDeal' : 'tableauDeal']: message('dealing-skim-aces') },
  }),
  solving: () => NO_PART_IN_PLAY,
};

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
