import { z } from 'zod';
import type { Face } from '../cards/card';
import { faceName, parseFace } from '../cards/names';
import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import { checkDeal } from './check-deal';
import type { Deal } from './deal';
import { inOwnSuits } from './mechanisms/pack';
import { midGameSchema, readMidGame, spellMidGame } from './mid-game';
import { NO_PILE } from './piles';
import type { Ruleset } from './ruleset';

/** A deal as the command line and the saves spell it. `stock` is in the order drawn. */
// Marked pure so that the page, which never uses it, can be built without zod.
export const dealCardsSchema = /* @__PURE__ */ (() => {
  const cards = z.array(z.string());
  return z.object({
    midGame: z.boolean().nullish(),
    tableau: z.array(cards).nullish(),
    stock: cards.nullish(),
    foundations: z.array(cards).nullish(),
    cells: z.array(cards).nullish(),
    reserve: z.array(cards).nullish(),
    waste: cards.nullish(),
    ...midGameSchema.shape,
  });
})();
export type DealCards = z.infer<typeof dealCardsSchema>;

const ROWS = ['tableau', 'foundations', 'cells', 'reserve'] as const;

export function spellDeal(ruleset: Ruleset, deal: Deal): DealCards {
  const { rules, piles } = ruleset;
  const spelt: DealCards = {
    tableau: [],
    stock: rules.stock ? deal[piles.stock].map(faceName).reverse() : [],
  };
  for (const row of ROWS) {
    const names = piles[row].map((pile) => deal[pile].map(faceName));
    if (row === 'tableau' || names.some((pile) => pile.length > 0)) spelt[row] = names;
  }
  if (!deal.midGame) return spelt;
  if (deal[piles.waste]?.length) spelt.waste = deal[piles.waste].map(faceName);
  return { midGame: true, ...spelt, ...spellMidGame(ruleset, deal.midGame) };
}

/** Empty piles at the end of a row may be left out. */
export function readDeal(ruleset: Ruleset, spelt: DealCards): Result<Deal> {
  const { rules, piles } = ruleset;
  const names: string[][] = piles.names.map(() => []);
  for (const row of ROWS) {
    const given = spelt[row] ?? [];
    if (given.length > piles[row].length) {
      return fail(
        message('deal-too-many-piles', { key: row, count: given.length, due: piles[row].length }),
      );
    }
    given.forEach((pile, index) => (names[piles[row][index]] = pile));
  }
  if (rules.stock) names[piles.stock] = (spelt.stock ?? []).toReversed();
  else if (spelt.stock?.length) return fail(message('deal-no-stock'));
  if (spelt.midGame && spelt.waste?.length) {
    if (piles.waste === NO_PILE) return fail(message('position-no-waste'));
    names[piles.waste] = spelt.waste;
  }

  const deal: Deal = [];
  for (const [pile, pileNames] of names.entries()) {
    const faces: Face[] = [];
    for (const name of pileNames) {
      const face = parseFace(name);
      if (face === undefined) {
        return fail(
          message('deal-not-a-card', { text: name.slice(0, 20), pile: piles.names[pile] }),
        );
      }
      faces.push(face);
    }
    deal.push(faces);
  }
  const inSuits = inOwnSuits(rules, deal);
  const whole = spelt.midGame ? readMidGame(ruleset, inSuits, spelt) : succeed(inSuits);
  return whole.ok ? checkDeal(ruleset, whole.value) : whole;
}
