import { JOKER, rankOf, suitOf, type Face } from '#shared/cards/card';
import { rankIndex } from '#shared/cards/words';
import { letteringOf } from '../../deck/lettering';
import { suitInks } from '../../deck/palette';
import { settings } from '../../state/settings';

/** The selector keeps each from being drawn as an emoji. */
const SUIT_SIGNS = ['♣\uFE0E', '♦\uFE0E', '♥\uFE0E', '♠\uFE0E'];

/** What a card's corner says, and in which colour. */
export const cardSign = (face: Face) => ({
  rank: face === JOKER ? '' : letteringOf(settings.value.cardLetters)(rankIndex(rankOf(face))),
  suit: face === JOKER ? '★' : SUIT_SIGNS[suitOf(face)],
  ink: suitInks(settings.value.fourColor)[suitOf(face)],
});
