import { formatMove } from '#shared/rules/notation';
import { solve } from '#shared/solver/solve';
import { answerLines } from './answer-lines';

export const printSolutions = (files: string[], ms: number): Promise<void> =>
  answerLines(files, ({ position }) => {
    const started = performance.now();
    const { verdict, moves } = solve(position, { ms });
    return {
      verdict,
      moves: moves.map((move) => formatMove(position.ruleset.piles, move)),
      ms: Math.round((performance.now() - started) * 100) / 100,
    };
  });
