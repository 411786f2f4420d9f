import { cardName } from '../../cards/words';
import { message } from '../../messages/message';
import { needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { dealCard } from './stock';

const settings = (z: Zod) => ({
  stock: {
    /** The next card comes to the hand as soon as that is empty, so it is seen before any choice. */
    autoDraw: z.boolean().optional(),
  },
});

export const autoDraw: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ stock }) => Boolean(stock?.autoDraw),
  faults: ({ stock }) => [stock?.to !== 'hand' && needs('stock.autoDraw', 'stock.to = hand')],
  install({ piles, followUps }) {
    followUps.push((position) => {
      if (position.height(piles.waste) === 0) dealCard(position, piles.waste);
    });
  },
  facts: () => ({
    play: { stock: message('stock-auto-draw') },
    traits: { shown: { is: message('stock-auto-draw-trait') } },
  }),
  solving: () => ({
    promises: [
      'likePlaces',
      'suitBlind',
      'homeIsSafe',
      'plainHomes',
      'plainMoves',
      'onlyBuilds',
      'noReturns',
      'irreversible',
    ],
    reasonForMove([{ card, target, turnsUp }]) {
      if (turnsUp === 0) return undefined;
      return message(target === 'foundation' ? 'hint-takes-home' : 'hint-parks', {
        card: cardName(card),
      });
    },
  }),
};
