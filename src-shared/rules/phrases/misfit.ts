import { NO_CARD, type Card, type Face } from '../../cards/card';
import { cardName, wantedCards } from '../../cards/words';
import { message, type Message } from '../../messages/message';

/** Why a card does not go on `top`: by naming the `faces` that do. */
export function misfit(
  faces: readonly Face[],
  top: Card,
  whenEmpty: 'refusal-foundation-misfit' | 'refusal-space-misfit',
): Message {
  if (faces.length === 0) {
    return top === NO_CARD
      ? message('refusal-spaces-stay-empty')
      : message('refusal-nothing-fits', { card: cardName(top) });
  }
  const wanted = wantedCards(faces);
  return top === NO_CARD
    ? message(whenEmpty, { wanted })
    : message('refusal-misfit', { wanted, card: cardName(top) });
}
