import { seededRandom, shuffled } from '#shared/cards/shuffle';
import { CATALOGUE } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { isOpen, positionAt } from '#shared/review/line';
import { numberedDeal } from '#shared/rules/deal';
import { legalMoves } from '#shared/rules/legal-moves';
import { midGameDeal } from '#shared/rules/mid-game';
import { formatMove } from '#shared/rules/notation';
import { playLine } from '#shared/rules/read-move';
import { compile } from '#shared/rules/ruleset';
import { Adviser } from '#shared/solver/hints/adviser';
import { autoplay } from '#shared/solver/hints/autoplay';
import { History } from '#shared/solver/hints/history';
import { QUICK_LIMITS } from '#shared/solver/hints/limits';
import { solve } from '#shared/solver/solve';
import { withUnseenReshuffled } from './hint-check';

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

/** The same game, brought to the table after `count` of its moves. */
export const broughtAfter = (line, count) => ({
  ...line,
  deal: midGameDeal(positionAt(line, count)),
  moves: line.moves.slice(count),
});

const verdictOn = (line) => solve(positionAt(line), { maxNodes: 3000, shorten: false }).verdict;

/**
 * A game cut short by a doubtful move, at the first chance from `first` on: a brief search wins after
 * the move that was made, and not after this one. With every card known, it is proven to lose.
 */
export function withDoubtfulMove(line, first) {
  const cutAt = (at, move) => ({ ...line, moves: [...line.moves.slice(0, at), move] });
  for (let at = first; at < Math.min(first + 5, line.moves.length); at++) {
    if (verdictOn(cutAt(at, line.moves[at])) !== 'winnable') return undefined;
    const position = positionAt(line, at);
    const isDoubtful = (verdict) =>
      isOpen(position) ? verdict === 'unwinnable' : verdict !== 'winnable';
    const slipped = shuffled(legalMoves(position, true), seededRandom(at))
      .slice(0, 4)
      .map((move) => cutAt(at, move))
      .find((each) => isDoubtful(verdictOn(each)));
    if (slipped) return slipped;
  }
  return undefined;
}

/**
 * A referee that owes nothing to the review: how often the quick hints win after a line's last move
 * and after `rival`, over reshuffles of the cards that were unseen.
 */
export function refereed(line, rival) {
  const before = line.moves.slice(0, -1);
  const position = positionAt(line, before.length);
  const random = seededRandom(before.length);
  const sharesIn = (games) => {
    const shares = { made: 0, rival: 0 };
    for (let game = 0; game < games; game++) {
      const deal = withUnseenReshuffled(line.deal, position, random);
      const wins = (moves) => Number(autoplay(line.ruleset, deal, moves, QUICK_LIMITS).won);
      shares.made += wins(line.moves) / games;
      shares.rival += wins([...before, rival]) / games;
    }
    return shares;
  };
  // Most moves cost little, which a few games show. The rest are measured afresh.
  const first = sharesIn(4);
  return first.rival > first.made ? sharesIn(20) : first;
}

/** Plays as a person might: well enough, but for a move at random in every so many turns. */
export function playedSloppily(line, oneIn, mostMoves = 150) {
  const history = new History(positionAt(line, 0));
  const adviser = new Adviser(history, QUICK_LIMITS);
  const random = seededRandom(oneIn);
  for (let advice; history.moves.length < mostMoves && (advice = adviser.advise());) {
    const moves = legalMoves(history.position, true);
    history.play(random(oneIn) === 0 ? moves[random(moves.length)] : advice.line[0]);
  }
  return { ...line, moves: history.moves };
}
