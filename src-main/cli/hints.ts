import type { Registry } from '#shared/games/registry';
import { isWon } from '#shared/rules/goal';
import { formatMove } from '#shared/rules/notation';
import { autoplay } from '#shared/solver/hints/autoplay';
import { inEnglish } from '#shared/solver/hints/hint';
import { Hinter } from '#shared/solver/hints/hinter';
import { answerLines } from './answer-lines';

export function printHints(games: Registry, files: string[]): Promise<void> {
  const hinter = new Hinter();
  return answerLines(games, files, ({ position, deal, moves }) => {
    const { ruleset } = position;
    const hint = hinter.hint(ruleset, deal, moves);
    if (!hint) {
      const reason = isWon(position) ? 'The game is won' : 'No useful move was found';
      return { move: null, moves: [], reason };
    }
    const { moves: action, reason, putOff } = inEnglish(hint);
    const spelt = action.map((move) => formatMove(ruleset.piles, move));
    return { move: spelt[0], moves: spelt, reason, ...(putOff && { putOff }) };
  });
}

export const printAutoplays = (games: Registry, files: string[]): Promise<void> =>
  answerLines(games, files, ({ position: { ruleset }, deal, moves: played }) => {
    const { won, moves } = autoplay(ruleset, deal, played);
    return { won, moves: moves.map((move) => formatMove(ruleset.piles, move)) };
  });
