import { JOKER, rankOf, suitOf, type Face } from '#shared/cards/card';
import { rankIndex } from '#shared/cards/words';
import { suitInk } from '../../deck/palette';
import { settings } from '../../state/settings';
import { worded } from '../../text/words';

/** The selector keeps each from being drawn as an emoji. */
const SUIT_SIGNS = ['♣\uFE0E', '♦\uFE0E', '♥\uFE0E', '♠\uFE0E'];

/** What a card's corner says, and in which colour. */
export const cardSign = (face: Face) => ({
  rank: face === JOKER ? '' : worded(rankIndex(rankOf(face))),
  suit: face === JOKER ? '★' : SUIT_SIGNS[suitOf(face)],
  ink: suitInk(suitOf(face), settings.value),
});
