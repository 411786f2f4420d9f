import type { Face } from '../cards/card';
import { parseFace } from '../cards/names';
import { boardLines, wordsOf } from './board-lines';

const CARD = /^(10|.)./;
const BEGUN = /^(1|10|[2-9ATJQK])?$/i;

/** The cards that a text begins with, with or without spaces, and what follows them. */
export function typedCards(text: string): { faces: Face[]; rest: string; isSlip: boolean } {
  const faces: Face[] = [];
  let rest = boardLines(text)
    .lines.flatMap((line) => wordsOf(line.text))
    .join('');
  for (;;) {
    const name = CARD.exec(rest)?.[0] ?? '';
    const face = parseFace(name);
    if (face === undefined) return { faces, rest, isSlip: !BEGUN.test(rest) };
    faces.push(face);
    rest = rest.slice(name.length);
  }
}
