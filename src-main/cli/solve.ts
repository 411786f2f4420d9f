import type { Registry } from '#shared/games/registry';
import { formatMove } from '#shared/rules/notation';
import { solve } from '#shared/solver/solve';
import { answerLines } from './answer-lines';

export const printSolutions = (games: Registry, files: string[], ms: number): Promise<void> =>
  answerLines(games, files, ({ position }) => {
    const started = performance.now();
    const { verdict, moves } = solve(position, { ms });
    return {
      verdict,
      moves: moves.map((move) => formatMove(position.ruleset.piles, move)),
      ms: Math.round((performance.now() - started) * 100) / 100,
    };
  });
