import { FACE_DOWN, FACE_MASK, UNSEEN } from '../cards/card';
import { scramble } from '../cards/shuffle';
import type { Position } from './position';
import { columnsAreAlike } from './traits';

/**
 * A 53-bit hash that is equal for positions which play alike: it ignores which of two twin cards
 * lies where, the order of like piles, and cards that are home for good.
 */
export const fingerprint = (position: Position): number => hashOf(position, 0);

/**
 * The same, of what lies on show: one face-down card is like any other. But where play puts the
 * stock in order, those that the player has seen go there still count.
 */
export const visibleFingerprint = (position: Position): number =>
  hashOf(position, position.ruleset.traits.stockRegrows ? UNSEEN : FACE_DOWN);

/** A card that has the flag `hiding` is read without its face. */
function hashOf(position: Position, hiding: number): number {
  const { traits, piles, foundations } = position.ruleset;
  const { likePlaces, plainHomes } = traits.assumes;
  const alike = columnsAreAlike(position);
  let low = scramble(position.counterKey);
  let high = 0;
  for (let pile = 0; pile < piles.roles.length; pile++) {
    const height = position.height(pile);
    if (height === 0) continue;
    const role = piles.roles[pile];
    let kind = pile;
    let lowest = 0;
    if (role === 'tableau' && alike) kind = traits.columnKinds[pile];
    else if (role === 'cell' && likePlaces) kind = piles.cells[0];
    else if (role === 'foundation') {
      if (traits.keyReads.foundation === 'nothing') continue;
      const isPlain = traits.hasHomes && !foundations[pile].isOrdered;
      if (isPlain && likePlaces) kind = foundations[pile].piles[0];
      if (isPlain && plainHomes && !traits.takesBack) lowest = height - 1;
    }
    let first = (kind << 8) | height;
    let second = ~first;
    for (let index = lowest; index < height; index++) {
      const whole = position.cardAt(pile, index);
      const card = whole & (whole & hiding ? FACE_DOWN : FACE_MASK | FACE_DOWN);
      first = Math.imul(first, 0x01000193) ^ card;
      second = Math.imul(second ^ (second >>> 15), 0x2c1b3c6d) + card;
    }
    low = (low + scramble(first)) | 0;
    high = (high + scramble(second)) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
