import type { Face } from '#shared/cards/card';
import type { Index } from '#shared/layout/spread';
import type { Pen } from '../canvas';

export const JACK = 10;

/** What the body of one card is printed with. */
export interface Printing {
  face: Face;
  /** Its suit's, which the pen is already filled with. */
  ink: string;
  /** Its rank, as the index has it. */
  letter: string;
  edge: Index['edge'];
  /** A sideways fan leaves a strip of it in sight, which the body must keep clear of. */
  isSideways: boolean;
}

/** One design of faces. All measures are in card widths. */
export interface FaceSet {
  capHeight: number;
  /** From the edge to the middle of the rank. */
  column: number;
  /** Where the whole top of the card shows, the rank may be this much wider. */
  widening: number;
  /** The index's rank is thickened. */
  isHeavy?: boolean;
  cornerSuit: number;
  edgeSuit: number;
  /** The four suits, each 100 high about its centre. */
  suits: Path2D[];
  /** All but the index, from the card's top left corner. */
  paintBody(pen: Pen, printing: Printing): void;
}
