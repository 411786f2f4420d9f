import { KING, rankOf, suitOf } from '../../cards/card';
import { cardName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { cardsToGo } from '../goal';
import { fromOf, toOf } from '../move';
import type { Position } from '../position';
import type { PlanEvent } from '../solving/plan-event';
import type { Weights } from '../solving/weights';
import { isStarted, rowsOf } from './places';

// How the solver and the hints weigh a gallery, and why a hint makes its move.

/** Counts the cards still to place, those in the way in the rows, and those that bury earlier ones. */
export function galleryCost(position: Position, weights: Weights): number {
  const { rules, piles } = position.ruleset;
  const rows = rowsOf(rules);
  let cost = cardsToGo(position) * weights.toGo;
  for (const place of piles.tableau) {
    if (position.height(place) > 0 && !isStarted(position, place))
      cost += weights.reserve + 2 * weights.gap;
  }
  for (const pile of piles.reserve) {
    const height = position.height(pile);
    for (let index = 0; index < height - 1; index++) {
      const under = position.cardAt(pile, index);
      const level = Math.floor((rankOf(under) - 1) / rows);
      for (let above = index + 1; above < height; above++) {
        const over = position.cardAt(pile, above);
        const distance = rankOf(over) - rankOf(under);
        if (rankOf(over) > KING || Math.floor((rankOf(over) - 1) / rows) <= level) continue;
        const waitsForIt = suitOf(over) === suitOf(under) && distance % rows === 0;
        cost += waitsForIt ? 3 * weights.blocksSuit : weights.burial;
      }
    }
  }
  return cost;
}

export function galleryReason(
  [first, ...later]: readonly PlanEvent[],
  belief: Position,
): Message | undefined {
  const { move, source, target, onto } = first;
  if (target !== 'tableau') return undefined;
  const card = cardName(first.card);
  const filler = later.find(
    (each) => each.target === 'tableau' && toOf(each.move) === fromOf(move),
  );
  if (source === 'tableau' && filler)
    return message('hint-makes-place', { card: cardName(filler.card) });
  if (onto === undefined) return message('hint-starts-place', { card });
  return isStarted(belief, toOf(move)) && rankOf(onto) < rankOf(first.card)
    ? message('hint-builds-on', { card: cardName(onto) })
    : message('hint-swaps', { card, other: cardName(onto) });
}
