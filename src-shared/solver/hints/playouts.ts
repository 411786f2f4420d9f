import { makeMove } from '../../rules/make-move';
import type { Move } from '../../rules/move';
import { Playout } from '../chance/playout';
import { Guesser } from './belief';
import { randomFor, type Request } from './request';

/** The line that plays out best over guesses at the unseen cards. Each round drops the worse half. */
export function bestByPlayouts(request: Request, lines: Move[][]): Move[] {
  const random = randomFor(request);
  const guesser = new Guesser(request.belief, random);
  const playout = new Playout(random);
  let field = lines.map((line) => ({ line, worth: 0 }));
  const rounds = Math.ceil(Math.log2(field.length));
  for (let round = 1; round <= rounds; round++) {
    while (playout.nodes < (request.limits.playouts * round) / rounds) {
      const position = guesser.next();
      const mark = position.mark();
      for (const entry of field) {
        for (const move of entry.line) makeMove(position, move);
        entry.worth += playout.score(position);
        position.rewind(mark);
      }
    }
    field = field.sort((a, b) => b.worth - a.worth).slice(0, Math.ceil(field.length / 2));
  }
  return field[0].line;
}
