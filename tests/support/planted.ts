import { CATALOGUE } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { positionAt } from '#shared/review/line';
import { numberedDeal } from '#shared/rules/deal';
import { legalMoves } from '#shared/rules/legal-moves';
import { formatMove } from '#shared/rules/notation';
import { playLine } from '#shared/rules/read-move';
import { compile } from '#shared/rules/ruleset';
import { autoplay } from '#shared/solver/hints/autoplay';
import { solve } from '#shared/solver/solve';

export function lineOf(game, number, spelt = '') {
  const ruleset = compile(CATALOGUE.find(game).rules);
  const line = { ruleset, deal: numberedDeal(ruleset, number), moves: [] };
  return { ...line, moves: unwrap(playLine(positionAt(line), spelt.split(' ').filter(Boolean))) };
}

export const spell = ({ ruleset, moves }) => moves.map((move) => formatMove(ruleset.piles, move));

/** Follows the hints to the end. */
export const playedOut = (line) => ({
  ...line,
  moves: [...line.moves, ...autoplay(line.ruleset, line.deal, line.moves).moves],
});

/** A won game cut short by a move that is proven to lose it, at the first chance from `first` on. */
export function withLosingMove(line, first) {
  for (let at = first; at < Math.min(first + 10, line.moves.length); at++) {
    const slipped = legalMoves(positionAt(line, at))
      .filter((move) => move !== line.moves[at])
      .map((move) => ({ ...line, moves: [...line.moves.slice(0, at), move] }))
      .find(
        (each) =>
          solve(positionAt(each), { maxNodes: 5000, shorten: false }).verdict === 'unwinnable',
      );
    if (slipped) return slipped;
  }
  return undefined;
}
