// Whether play could have led to a position is as hard to tell as whether it can be won. These
// checks hold it to what the engine and the solver's prunings take for granted of one.
import { KING, NO_CARD, rankOf } from '../cards/card';
import { faceName } from '../cards/names';
import { message, type Message } from '../messages/message';
import type { Deal, DealCheck } from './deal';
import { checkSuitShare } from './mechanisms/foundations';
import { NO_RANK, Position } from './position';
import type { Ruleset } from './ruleset';

function overfullPile({ piles, capacities }: Ruleset, deal: Deal): Message | undefined {
  const pile = capacities.findIndex((most, each) => deal[each].length > most);
  if (pile < 0) return undefined;
  const [count, most] = [deal[pile].length, capacities[pile]];
  return message('position-pile-overfull', { pile: piles.names[pile], count, most });
}

function goneFromUnderCover({ piles, covers = [] }: Ruleset, deal: Deal): Message | undefined {
  const isFilled = (place: number) => deal[place].length > 0;
  const place = covers.findIndex((above, each) => !isFilled(each) && above.some(isFilled));
  return place < 0 ? undefined : message('position-gone-from-under', { pile: piles.names[place] });
}

function misbuiltFoundation(ruleset: Ruleset, deal: Deal): Message | undefined {
  const { piles, foundations, traits } = ruleset;
  // A discard heap has no order, and nor has a pile that the stock deals onto.
  if (!traits.hasHomes || traits.dealsTo === 'foundation') return undefined;
  const built = new Position(ruleset, deal.midGame!.counters);
  for (const pile of piles.foundations) {
    const { builds, byCard, size } = foundations[pile];
    const name = piles.names[pile];
    for (const face of deal[pile]) {
      const isFirst = built.height(pile) === 0;
      const isOffBase = built.baseRank !== NO_RANK && rankOf(face) !== built.baseRank;
      const mayNotStart = isFirst && (isOffBase || checkSuitShare(built, pile, face));
      if (mayNotStart || !builds.allows(built.top(pile), face)) {
        return message('position-card-misplaced', { card: faceName(face), pile: name });
      }
      built.push(pile, face);
    }
    if (!byCard && deal[pile].length % size > 0)
      return message('position-part-run', { pile: name });
  }
  return undefined;
}

function missingBase(ruleset: Ruleset, deal: Deal): Message | undefined {
  const { baseRank } = new Position(ruleset, deal.midGame!.counters);
  const isDealt = ruleset.rules.foundations?.[0].base === 'dealt';
  return isDealt && baseRank === NO_RANK ? message('position-no-base') : undefined;
}

/** In Klondike, neither the stock nor the disorder in a column ever grows. Its search relies on that. */
function grownSinceDeal(ruleset: Ruleset, deal: Deal): Message | undefined {
  const { piles, traits, builds } = ruleset;
  if (!traits.assumes.asInKlondike || !traits.drawsToWaste) return undefined;
  const count = deal[piles.stock].length + deal[piles.waste].length;
  const most = traits.cardsLeftOver;
  if (count > most) return message('position-stock-overfull', { count, most });
  const runsIn = (pile: number) =>
    deal[pile].filter((face, index) => {
      const under = deal[pile][index - 1] ?? NO_CARD;
      if (under === NO_CARD) return rankOf(face) !== KING;
      return deal.midGame!.patterns[pile][index - 1] === 'd' || !builds.allows(under, face);
    }).length;
  const pile = piles.tableau.find((each) => runsIn(each) > traits.tallestDealt);
  return pile === undefined ? undefined : message('position-disorder', { pile: piles.names[pile] });
}

export const MID_GAME_CHECKS: readonly DealCheck[] = [
  overfullPile,
  goneFromUnderCover,
  missingBase,
  misbuiltFoundation,
  grownSinceDeal,
];
