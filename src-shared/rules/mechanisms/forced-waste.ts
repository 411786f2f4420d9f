import { message } from '../../messages/message';
import { excludes, goesOnlyWith, needs, type Faults } from '../faults';
import { bothEffects } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import type { Position } from '../position';
import { checkTarget, transfer } from '../transfer';
import type { Rules } from '../vocabulary';
import { setFaults } from './foundations';
import { stockHasCards } from './stock';
import { draw } from './waste';

const settings = (z: Zod) => ({
  /** The waste's top card goes home whenever it can. */
  stock: { forcesHome: z.boolean().optional() },
});

export const forcedWaste: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ stock }) => stock?.forcesHome === true,
  faults(rules) {
    const field = 'stock.forcesHome';
    return [
      !rules.foundations && needs(field, 'foundations'),
      rules.stock?.to !== 'waste' && needs(field, 'stock.to = waste'),
      rules.takeBack && excludes(field, 'takeBack'),
      ...plainSetFaults(field, rules),
    ];
  },
  install({ rules, piles, hooks, followUps }) {
    followUps.push(sendHome);
    const sources = rules.tableau?.refill?.from ?? [];
    if (!sources.includes('waste')) return;
    const makeWay = sources.includes('stock') ? drawToRefill : sendHome;
    for (const pile of piles.tableau) {
      hooks[pile].onEmptied = bothEffects(makeWay, hooks[pile].onEmptied!);
    }
  },
  facts: ({ tableau }) => ({
    play: {
      waste: message('forced-waste-rule', {
        refills: tableau?.refill?.from.includes('waste') ?? false,
      }),
    },
    details: { openStock: message('forced-waste-trait') },
    traits: {
      waste: { is: message('forced-waste-trait'), otherwise: message('waste-plain-trait') },
    },
  }),
  // Any card that goes home may pull the waste's after it, so none is safe.
  solving: () => ({
    promises: ['suitBlind', 'plainHomes', 'onlyBuilds', 'noReturns', 'irreversible'],
    sendsHome: true,
  }),
};

/** For a rule that needs foundations which are built card by card, and wait for no choice. */
export const plainSetFaults = (field: string, rules: Rules): Faults =>
  setFaults(rules, (set, at) => [
    set.base === 'chosen' && excludes(field, `${at}.base = chosen`),
    goesOnlyWith(
      field,
      set,
      ['count', 'base', 'suits', 'ranks', 'step', 'wrap', 'size', 'dealt'],
      `${at}.`,
    ),
  ]);

function sendHome(position: Position): void {
  const { waste, foundations } = position.ruleset.piles;
  while (position.height(waste) > 0) {
    const home = foundations.find((pile) => !checkTarget(position, waste, pile, 1));
    if (home === undefined) return;
    transfer(position, waste, home, 1);
  }
}

/** Leaves a card on the waste that cannot go home, if the stock has one. */
function drawToRefill(position: Position): void {
  sendHome(position);
  while (position.height(position.ruleset.piles.waste) === 0 && stockHasCards(position)) {
    draw(position);
    sendHome(position);
  }
}
