import { seededRandom } from '#shared/cards/shuffle';
import { CATALOGUE } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { positionAt } from '#shared/review/line';
import { numberedDeal } from '#shared/rules/deal';
import { legalMoves } from '#shared/rules/legal-moves';
import { formatMove } from '#shared/rules/notation';
import { playLine } from '#shared/rules/read-move';
import { compile } from '#shared/rules/ruleset';
import { autoplay } from '#shared/solver/hints/autoplay';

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

/** The hints' game with one move in it made at random, and the hints' again from there. */
export function withSlip(line, at, seed = 1) {
  const legal = legalMoves(positionAt(line, at)).filter((move) => move !== line.moves[at]);
  if (legal.length === 0) return line;
  const slip = legal[seededRandom(seed)(legal.length)];
  return playedOut({ ...line, moves: [...line.moves.slice(0, at), slip] });
}
