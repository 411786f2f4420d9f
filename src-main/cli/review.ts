import type { Registry } from '#shared/games/registry';
import type { Line } from '#shared/review/line';
import { Reviewer } from '#shared/review/reviewer';
import { isUndecided, rounded } from '#shared/review/summary';
import { formatMove } from '#shared/rules/notation';
import { answerLines } from './answer-lines';

function turnsOf(line: Line) {
  const { piles } = line.ruleset;
  return new Reviewer(line, false).judgeAll().map((judged, at) => {
    const { chance, bestChance, fault, likeliest } = judged;
    return {
      move: formatMove(piles, line.moves[at]),
      chance: rounded(chance),
      best: formatMove(piles, fault?.better[0] ?? likeliest ?? line.moves[at]),
      bestChance: rounded(bestChance),
      // A slip shows in the chances alone.
      mark: fault && fault.mark !== 'slip' ? fault.mark : null,
      ...(isUndecided(judged) && { undecided: true }),
    };
  });
}

export const printReviews = (games: Registry, files: string[]): Promise<void> =>
  answerLines(games, files, ({ position: { ruleset }, deal, moves }) => ({
    turns: turnsOf({ ruleset, deal, moves }),
  }));
