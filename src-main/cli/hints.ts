import type { Registry } from '#shared/games/registry';
import { isWon } from '#shared/rules/goal';
import { formatMove } from '#shared/rules/notation';
import { autoplay } from '#shared/solver/hints/autoplay';
import { hintFor } from '#shared/solver/hints/hint';
import { answerLines } from './answer-lines';

export const printHints = (games: Registry, files: string[]): Promise<void> =>
  answerLines(games, files, ({ position, deal, moves }) => {
    const { ruleset } = position;
    const hint = hintFor(ruleset, deal, moves);
    if (hint) return { move: formatMove(ruleset.piles, hint.move), reason: hint.reason };
    return { move: null, reason: isWon(position) ? 'The game is won' : 'No useful move was found' };
  });

export const printAutoplays = (games: Registry, files: string[]): Promise<void> =>
  answerLines(games, files, ({ position: { ruleset }, deal, moves: played }) => {
    const { won, moves } = autoplay(ruleset, deal, played);
    return { won, moves: moves.map((move) => formatMove(ruleset.piles, move)) };
  });
