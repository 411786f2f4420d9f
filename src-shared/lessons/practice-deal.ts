import { makeFace, type Face } from '../cards/card';
import { MAX_DEAL } from '../cards/shuffle';
import { checkDeal } from '../rules/check-deal';
import { numberedDeal, type Deal } from '../rules/deal';
import type { Ruleset } from '../rules/ruleset';

const SPADES = 3;
const KING = 12;

/** From the far end of the numbers, so that a lesson gives away no deal that a player will meet. */
export function practiceDeal(ruleset: Ruleset, index: number): Deal {
  const deal = numberedDeal(ruleset, MAX_DEAL - index);
  if (!ruleset.runLink) return deal;
  const stacked = withRunOnTop(ruleset, deal);
  return checkDeal(ruleset, stacked).ok ? stacked : deal;
}

/** Where only a whole run goes home, plain play would hardly ever get one there. */
function withRunOnTop({ piles }: Ruleset, dealt: Deal): Deal {
  const deal = dealt.map((pile) => [...pile]);
  const places = deal
    .flatMap((faces, pile) =>
      faces.map((_, index) => ({ pile, index, depth: faces.length - index })),
    )
    .map((place) => ({
      ...place,
      depth: piles.roles[place.pile] === 'tableau' ? place.depth : 999,
    }))
    .sort((first, second) => first.depth - second.depth);
  const faceAt = ({ pile, index }: { pile: number; index: number }): Face => deal[pile][index];
  // The king stays where it is, so nothing under it is ever uncovered.
  const tops = places.filter(({ pile, depth }) => depth === 1 || pile !== places[0].pile);
  const done = new Set<object>();
  for (const [order, top] of tops.slice(0, KING + 1).entries()) {
    const face = makeFace(KING - order, SPADES);
    const source = places.find((place) => !done.has(place) && faceAt(place) === face);
    if (!source) return dealt;
    deal[source.pile][source.index] = faceAt(top);
    deal[top.pile][top.index] = face;
    done.add(top);
  }
  return deal;
}
