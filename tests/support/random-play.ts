import { faceOf, FACE_MASK, isFaceDown } from '#shared/cards/card';
import { faceName } from '#shared/cards/names';
import { legalMoves } from '#shared/rules/legal-moves';
import { kindOf, PAIR, toOf, TRANSFER, fromOf } from '#shared/rules/move';
import { pickedIn } from '#shared/rules/move-kinds';

/** Leans towards the foundations, as evenly random play seldom leaves the opening. */
export function randomMove(position, random) {
  const { roles } = position.ruleset.piles;
  const moves = legalMoves(position);
  const homeward = moves.filter(
    (move) =>
      kindOf(move) === PAIR ||
      pickedIn(position, move) ||
      (kindOf(move) === TRANSFER &&
        roles[toOf(move)] === 'foundation' &&
        roles[fromOf(move)] !== 'foundation'),
  );
  const choices = homeward.length > 0 && random(4) > 0 ? homeward : moves;
  return choices[random(choices.length)];
}

export const pilesOf = (position) =>
  position.ruleset.piles.names.map((_, pile) => position.cards(pile));

/** Everything about a position, for exact comparison. */
export const stateOf = (position) =>
  JSON.stringify([pilesOf(position), position.pass, position.redeals, position.baseRank]);

/** A pile as `arrange` spells it, with `?` for any face-down card. */
export const pileNamed = (position, name) =>
  position
    .cards(position.ruleset.piles.names.indexOf(name))
    .map((card) => (isFaceDown(card) ? '?' : '') + faceName(card))
    .join(' ');

/** A copy that looks the same, but in which every face-down card has another face. */
export function withOtherHiddenCards(position, random) {
  const copy = position.clone();
  pilesOf(copy).forEach((cards, pile) =>
    cards.forEach((card, index) => {
      const face = (faceOf(card) + 1 + random(51)) % 52;
      if (isFaceDown(card)) copy.replace(pile, index, (card & ~FACE_MASK) | face);
    }),
  );
  return copy;
}
