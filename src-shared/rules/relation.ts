import type { z } from 'zod';
import { FACE_COUNT, FACE_MASK, isRed, NO_CARD, rankOf, suitOf, type Card } from '../cards/card';
import type { Face } from '../cards/card';
import type { Zod } from './mechanism';

/** Which card may lie on which. */
export const sequenceFields = (z: Zod) => ({
  suits: z.enum(['suit', 'alternate', 'color', 'other-suit', 'any']),
  /** `either` is one up or one down, chosen afresh for each card. */
  ranks: z.enum(['down', 'up', 'either', 'same', 'any']),
  /** The distance in rank, if not 1. */
  step: z.int().min(2).max(12).optional(),
  /** King and ace are neighbours. */
  wrap: z.boolean().optional(),
});

export type Sequence = z.output<z.ZodObject<ReturnType<typeof sequenceFields>>>;

export const ALL_FACES: readonly Face[] = Array.from({ length: FACE_COUNT }, (_, face) => face);

/** Which card may lie on which, as 64 bits for each card. NO_CARD stands for an empty pile. */
export class Relation {
  readonly words = new Int32Array(2 * (FACE_MASK + 1));

  constructor(
    fits: (under: Face, over: Face) => boolean,
    starts: (over: Face) => boolean = () => false,
  ) {
    for (const over of ALL_FACES) {
      if (starts(over)) this.words[wordOf(NO_CARD, over)] |= 1 << over;
      for (const under of ALL_FACES) {
        if (fits(under, over)) this.words[wordOf(under, over)] |= 1 << over;
      }
    }
  }

  allows(under: Card, over: Card): boolean {
    return (this.words[wordOf(under, over)] & (1 << over)) !== 0;
  }

  allow(under: Card, over: Card): void {
    this.words[wordOf(under, over)] |= 1 << over;
  }

  /** The same, among only the faces that pass. */
  among(passes: (face: Face) => boolean): Relation {
    return new Relation(
      (under, over) => passes(under) && passes(over) && this.allows(under, over),
      (over) => passes(over) && this.allows(NO_CARD, over),
    );
  }

  facesOn(under: Card): Face[] {
    return ALL_FACES.filter((over) => this.allows(under, over));
  }
}

const wordOf = (under: Card, over: Card) => ((under & FACE_MASK) << 1) | ((over >> 5) & 1);

/** The faces that any of several piles would take: most cards are ruled out in one test. */
export class WantedFaces {
  private low = 0;
  private high = 0;

  clear(): void {
    this.low = this.high = 0;
  }

  add({ words }: Relation, under: Card): void {
    this.low |= words[(under & FACE_MASK) << 1];
    this.high |= words[((under & FACE_MASK) << 1) | 1];
  }

  has(card: Card): boolean {
    return ((card & 32 ? this.high : this.low) & (1 << card)) !== 0;
  }
}

export function follows(sequence: Sequence, under: Face, over: Face): boolean {
  return suitsFit(sequence, under, over) && ranksFit(sequence, rankOf(under), rankOf(over));
}

function suitsFit({ suits }: Sequence, under: Face, over: Face): boolean {
  switch (suits) {
    case 'suit':
      return suitOf(under) === suitOf(over);
    case 'other-suit':
      return suitOf(under) !== suitOf(over);
    case 'color':
      return isRed(under) === isRed(over);
    case 'alternate':
      return isRed(under) !== isRed(over);
    case 'any':
      return true;
  }
}

const rises = ({ step = 1, wrap }: Sequence, from: number, to: number) =>
  (wrap ? (from + step) % 13 : from + step) === to;

function ranksFit(sequence: Sequence, under: number, over: number): boolean {
  switch (sequence.ranks) {
    case 'up':
      return rises(sequence, under, over);
    case 'down':
      return rises(sequence, over, under);
    case 'either':
      return rises(sequence, under, over) || rises(sequence, over, under);
    case 'same':
      return under === over;
    case 'any':
      return true;
  }
}
