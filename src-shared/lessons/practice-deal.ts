import { makeFace, suitOf, type Face } from '../cards/card';
import { MAX_DEAL } from '../cards/shuffle';
import { checkDeal } from '../rules/check-deal';
import { numberedDeal, type Deal } from '../rules/deal';
import type { Relation } from '../rules/relation';
import type { Ruleset } from '../rules/ruleset';

const SPADES = 3;
const KING = 12;

/** From the far end of the numbers, so that a lesson gives away no deal that a player will meet. */
export function practiceDeal(ruleset: Ruleset, index: number): Deal {
  const deal = numberedDeal(ruleset, MAX_DEAL - index);
  if (!ruleset.runLink) return deal;
  const stacked = withRunOnTop(ruleset, ruleset.runLink, deal);
  return checkDeal(ruleset, stacked).ok ? stacked : deal;
}

/** Where only a whole run goes home, plain play would hardly ever get one there. */
function withRunOnTop({ piles }: Ruleset, link: Relation, dealt: Deal): Deal {
  const deal = dealt.map((pile) => [...pile]);
  // The tops of the piles come first, then what lies under them, and then the stock as it is drawn.
  const places = deal
    .flatMap((faces, pile) => {
      const under = piles.roles[pile] === 'tableau' ? 0 : pile === piles.stock ? 1000 : 2000;
      return faces.map((_, index) => ({ pile, index, depth: under + faces.length - index }));
    })
    .sort((first, second) => first.depth - second.depth);
  // The king stays where it is, so nothing under it is ever uncovered.
  const tops = places.filter(({ pile, depth }) => depth === 1 || pile !== places[0].pile);
  const free = new Set(places);
  let face: Face = makeFace(KING, SPADES);
  for (const top of tops.slice(0, KING + 1)) {
    const source = [...free].find(({ pile, index }) => deal[pile][index] === face);
    if (!source) return dealt;
    deal[source.pile][source.index] = deal[top.pile][top.index];
    deal[top.pile][top.index] = face;
    free.delete(top);
    const next = link.facesOn(face);
    face = next.find((each) => suitOf(each) === SPADES) ?? next[0];
  }
  return deal;
}
