import { describe, expect, test } from 'vitest';
import { seededRandom } from '#shared/cards/shuffle';
import { GAMES } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { legalMoves } from '#shared/rules/legal-moves';
import { makeMove } from '#shared/rules/make-move';
import { parseMove } from '#shared/rules/notation';
import { openingPosition } from '#shared/rules/opening';
import { compile } from '#shared/rules/ruleset';
import { Estimator } from '#shared/solver/chance/estimator';
import { playQuickly } from '#shared/solver/hints/quick-player';
import { winsFrom } from '#shared/solver/solution';
import { arrange, rulesetOf } from '../../support/arrange';
import { withUnseenReshuffled } from '../../support/hint-check';

const SLIGHT = 0.02;

function after(ruleset, deal, moves) {
  const position = openingPosition(ruleset, deal);
  for (const move of moves) makeMove(position, move);
  return position;
}

const movesOf = (position, ...texts) =>
  texts.map((text) => unwrap(parseMove(position.ruleset.piles, text)));

test('every legal move can be rated, in games of every kind', () => {
  for (const game of GAMES.filter((_, index) => index % 24 === 0)) {
    const ruleset = compile(game.rules);
    const start = openingPosition(ruleset, numberedDeal(ruleset, 1));
    const include = legalMoves(start).slice(0, 6);
    const { moves } = new Estimator(start).rateMoves([], { include, effort: SLIGHT / 2 });
    const chances = moves.map(({ chance }) => chance);
    expect(
      moves.map(({ move }) => move),
      game.id,
    ).toEqual(expect.arrayContaining(include));
    expect(chances, game.id).toEqual(chances.toSorted((a, b) => b - a));
    for (const { move, line, chance, noise, gapNoise } of moves) {
      expect(line[0], game.id).toBe(move);
      expect(chance >= 0 && chance <= 1 && noise >= 0 && gapNoise >= 0, game.id).toBe(true);
    }
  }
});

test.each(['klondike-draw-3', 'spider-2-suits', 'tripeaks', 'calculation'])(
  'a rating in %s does not peek',
  (id) => {
    const ruleset = rulesetOf(id);
    const deal = numberedDeal(ruleset, 3);
    let plans = 0;
    const moves = playQuickly(ruleset, deal, 0, () => plans++ > 5).moves;
    const position = after(ruleset, deal, moves);
    const options = { include: legalMoves(position).slice(0, 2), count: 3, effort: SLIGHT };
    const rate = (cards) =>
      new Estimator(openingPosition(ruleset, cards)).rateMoves(moves, options).moves;
    const other = withUnseenReshuffled(deal, position, seededRandom(1));
    expect(other).not.toEqual(deal);
    expect(rate(other)).toEqual(rate(deal));
    expect(rate(deal).every(({ isExact, noise }) => !isExact && noise > 0)).toBe(true);
  },
);

describe('with every card known', () => {
  const f1 = 'AC 2C 4C..KC AD..3D 6D..KD AH..5H 7H..KH 6S..KS AS..4S';
  const start = arrange('golf', { t1: '4D 3C', t2: '5S', t3: '6H 5D', f1 });

  test('a move that throws the win away is 0, and one that keeps it 1', () => {
    const [keeps, loses] = movesOf(start, 't1-f1', 't3-f1');
    const { moves } = new Estimator(start).rateMoves([], { include: [loses, keeps] });
    expect(moves).toMatchObject([
      { move: keeps, chance: 1, noise: 0, isExact: true },
      { move: loses, chance: 0, noise: 0, gapNoise: 0, isExact: true },
    ]);
    expect(winsFrom(start, moves[0].line)).toBe(true);
  });

  test('a position is rated anew after an undo', () => {
    const estimator = new Estimator(start);
    expect(estimator.ratePosition(movesOf(start, 't3-f1')).chance).toBe(0);
    expect(estimator.ratePosition([])).toEqual({ chance: 1, noise: 0, isExact: true });
  });
});

test('drawing past a long run in Golf is rated far below playing it', () => {
  const start = arrange('golf', {
    t1: '9C..6C',
    t2: 'QC..TC',
    f1: 'AD..KD AH..KH AS..KS AC..5C',
    s: '?KC',
  });
  const [plays, draws] = movesOf(start, 't1-f1', 's');
  const [best, worse] = new Estimator(start).rateMoves([], { include: [draws], effort: 0.1 }).moves;
  expect([best.move, worse.move]).toEqual([plays, draws]);
  expect(best.chance - worse.chance).toBeGreaterThan(2 * worse.gapNoise);
});
