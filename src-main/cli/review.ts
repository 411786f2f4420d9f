import type { Registry } from '#shared/games/registry';
import { Reviewer } from '#shared/review/reviewer';
import { rounded } from '#shared/review/summary';
import { formatMove } from '#shared/rules/notation';
import { answerLines } from './answer-lines';

export const printReviews = (games: Registry, files: string[]): Promise<void> =>
  answerLines(games, files, ({ position: { ruleset }, deal, moves }) => ({
    turns: new Reviewer({ ruleset, deal, moves })
      .judgeAll()
      .map(({ chance, bestChance, fault }, at) => ({
        move: formatMove(ruleset.piles, moves[at]),
        chance: rounded(chance),
        best: formatMove(ruleset.piles, fault?.better[0] ?? moves[at]),
        bestChance: rounded(bestChance),
        mark: fault?.mark ?? null,
      })),
  }));
