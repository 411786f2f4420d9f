import { FACE_DOWN, isRed, suitOf } from '../../cards/card';
import type { Ruleset } from '../../rules/ruleset';

/** By a card's face and facing, what a key sees of it. */
export const PLAIN_LOOKS = Uint8Array.from({ length: 2 * FACE_DOWN }, (_, card) => card);
const RANKS_ALONE = PLAIN_LOOKS.map((card) => card - suitOf(card));
const COLOURS_ALONE = PLAIN_LOOKS.map((card) => card - suitOf(card) + Number(isRed(card)));

/** Cards that are built alike look alike, so that a beam is not filled with one position's twins. */
export function blurredLooks({ traits }: Ruleset): Uint8Array {
  // Where any card goes on any other, only the way home tells a good place from a bad one.
  if (traits.buildsOnAnyRank) return PLAIN_LOOKS;
  if (traits.buildsBy === 'any') return RANKS_ALONE;
  return traits.buildsBy === 'alternate' || traits.buildsBy === 'color'
    ? COLOURS_ALONE
    : PLAIN_LOOKS;
}
