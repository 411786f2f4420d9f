// Frozen: Microsoft FreeCell's deals -1 and -2, which come from no shuffle.
import type { Face, FaceName } from './card';
import { faceNamed } from './names';

/** Each group of four cards has one rank, in these suits. */
const PACKS = [
  { suits: ['C', 'D', 'H', 'S'], ranks: 'AQ3T587694J2K' },
  { suits: ['S', 'H', 'D', 'C'], ranks: 'A7K6Q5J4T3928' },
];

/** In the order dealt. */
export function fixedPack(number: number): Face[] {
  const { suits, ranks } = PACKS[-number - 1];
  return ranks
    .split('')
    .flatMap((rank) => suits.map((suit) => faceNamed((rank + suit) as FaceName)));
}
