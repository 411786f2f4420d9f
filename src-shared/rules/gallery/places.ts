import { KING, NO_CARD, rankOf, suitOf, SUITS, type Card } from '../../cards/card';
import { faceName } from '../../cards/names';
import { message, type Message } from '../../messages/message';
import type { Deal } from '../deal';
import { Position } from '../position';
import type { Ruleset } from '../ruleset';
import type { Rules } from '../vocabulary';

// What a gallery's places hold and take.

export const rowsOf = ({ tableau }: Rules): number =>
  tableau?.shape?.kind === 'gallery' ? tableau.shape.rows : 1;

/** The places in a row. */
export const lengthOf = ({ decks }: Rules): number => SUITS.length * decks;

/** The cards in a complete place. The aces take no part. */
export const depthOf = (rules: Rules): number => KING / rowsOf(rules);

export const firstRankAt = ({ ruleset }: Position, place: number): number =>
  1 + Math.floor(place / lengthOf(ruleset.rules));

/** Whether a place rests on its row's first rank. Any other card there is only in the way. */
export const isStarted = (position: Position, place: number): boolean =>
  position.height(place) > 0 && rankOf(position.cardAt(place, 0)) === firstRankAt(position, place);

export function fitsPlace(position: Position, place: number, card: Card): boolean {
  const top = position.top(place);
  if (top === NO_CARD) return rankOf(card) === firstRankAt(position, place);
  const isNext =
    suitOf(card) === suitOf(top) && rankOf(card) === rankOf(top) + rowsOf(position.ruleset.rules);
  return isNext && rankOf(card) <= KING && isStarted(position, place);
}

export function cardsPlaced(position: Position): number {
  let count = 0;
  for (const place of position.ruleset.piles.tableau)
    if (isStarted(position, place)) count += position.height(place);
  return count;
}

/** Any card may be dealt to a place, but those on it must have been built there. */
export function misbuiltPlace(ruleset: Ruleset, deal: Deal): Message | undefined {
  const built = new Position(ruleset);
  for (const place of ruleset.piles.tableau) {
    for (const face of deal[place]) {
      if (built.height(place) > 0 && !fitsPlace(built, place, face)) {
        const pile = ruleset.piles.names[place];
        return message('position-card-misplaced', { card: faceName(face), pile });
      }
      built.push(place, face);
    }
  }
  return undefined;
}
