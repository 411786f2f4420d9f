import { ACE, KING, rankOf, type Face } from '../../cards/card';
import { message } from '../../messages/message';
import type { Dealer } from '../deal';
import { excludes, needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { NO_PART_IN_PLAY } from '../solving/solving';

const DEALINGS = [
  /** The cells that are dealt a card are the middle ones, not the first. */
  'middle-cells',
  /** At least one of the cells' cards is an ace or a king. */
  'starter-in-cells',
] as const;

const settings = (z: Zod) => ({ rules: { dealing: z.enum(DEALINGS).optional() } });

/** Deals that arrange the cells. Play is as it would be without them. */
export const dealtCells: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ dealing }) => DEALINGS.some((each) => each === dealing),
  faults: ({ cells, dealing, without }) => [
    !cells?.filled && needs('dealing', 'cells.filled'),
    cells?.capacity !== undefined && excludes('dealing', 'cells.capacity'),
    dealing === 'starter-in-cells' && without && excludes('dealing', 'without'),
  ],
  install({ rules, dealing }) {
    dealing.finish.push(rules.dealing === 'middle-cells' ? centre : findStarter);
  },
  facts: ({ dealing }) => ({
    setUp: { cellsDeal: message(`dealing-${DEALINGS.find((each) => each === dealing)!}`) },
  }),
  solving: () => NO_PART_IN_PLAY,
};

function centre({ ruleset: { piles }, deal }: Dealer): void {
  const cards = piles.cells.flatMap((cell) => deal[cell].splice(0));
  const first = Math.floor((piles.cells.length - cards.length) / 2);
  cards.forEach((card, index) => deal[piles.cells[first + index]].push(card));
}

const isStarter = (face: Face) => rankOf(face) === ACE || rankOf(face) === KING;

function findStarter({ ruleset: { piles }, deal }: Dealer): void {
  if (piles.cells.some((cell) => deal[cell].some(isStarter))) return;
  const source = deal.findLast(
    (cards, pile) => piles.roles[pile] !== 'foundation' && cards.some(isStarter),
  );
  if (!source) return;
  const [cell, index] = [deal[piles.cells[0]], source.findLastIndex(isStarter)];
  [cell[0], source[index]] = [source[index], cell[0]];
}
