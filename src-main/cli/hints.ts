import type { Registry } from '#shared/games/registry';
import { english } from '#shared/messages/english';
import { isWon } from '#shared/rules/goal';
import { formatMove } from '#shared/rules/notation';
import { autoplay } from '#shared/solver/hints/autoplay';
import { Hinter } from '#shared/solver/hints/hinter';
import { answerLines } from './answer-lines';

export function printHints(games: Registry, files: string[]): Promise<void> {
  const hinter = new Hinter();
  return answerLines(games, files, ({ position, deal, moves }) => {
    const { ruleset } = position;
    const hint = hinter.hint(ruleset, deal, moves);
    if (hint) {
      return { move: formatMove(ruleset.piles, hint.move), reason: english.format(hint.reason) };
    }
    return { move: null, reason: isWon(position) ? 'The game is won' : 'No useful move was found' };
  });
}

export const printAutoplays = (games: Registry, files: string[]): Promise<void> =>
  answerLines(games, files, ({ position: { ruleset }, deal, moves: played }) => {
    const { won, moves } = autoplay(ruleset, deal, played);
    return { won, moves: moves.map((move) => formatMove(ruleset.piles, move)) };
  });
