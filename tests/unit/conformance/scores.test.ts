import { expect, test } from 'vitest';
import { seededRandom } from '#shared/cards/shuffle';
import { GAMES } from '#shared/games/catalogue';
import { offersDraw } from '#shared/games/house-rules';
import { isBetterScore } from '#shared/rules/scores/scorecard';
import { fingerprint } from '#shared/rules/fingerprint';
import { legalMoves } from '#shared/rules/legal-moves';
import { cardCountOf, fromOf, STOCK_MOVE, toOf, transferMove } from '#shared/rules/move';
import { newAttempt } from '../../../src-main/services/table/attempt';
import { scoreOf, undoTo } from '../../../src-main/services/table/help-taken';
import { randomMove } from '../../support/random-play';

const DEALS = Number(process.env.DEALS ?? 1);
const STEPS = 120;

/** Likes what could farm points: going back the same way, taking cards back, and cycling the stock. */
function loopingMove(position, last, random) {
  const { roles } = position.ruleset.piles;
  const moves = legalMoves(position);
  const back = last !== undefined && transferMove(toOf(last), fromOf(last), cardCountOf(last));
  const liked = [
    moves.includes(back) && random(3) > 0 && back,
    random(2) === 0 &&
      moves.find((move) => cardCountOf(move) > 0 && roles[fromOf(move)] === 'foundation'),
    last === STOCK_MOVE && moves.includes(last) && random(8) > 0 && last,
  ];
  return liked.find(Boolean) ?? randomMove(position, random);
}

/** Plays at random with undo and redo, and tells how many loops of moves it closed. */
function expectNoLoopToGain(game, houseRules, deal) {
  const random = seededRandom(deal);
  const attempt = newAttempt({ game, houseRules, deal, daily: null }, () => 0);
  const { play } = attempt;
  const now = () => ({ key: fingerprint(play.position), score: scoreOf(attempt) });
  /** By cursor: how things stood when the line in force was last there. */
  const line = [now()];
  let loops = 0;
  for (let step = 0; step < STEPS; step++) {
    const move = loopingMove(play.position, play.history.at(-1)?.[0], random);
    const isUndo = move === undefined || random(12) === 0;
    let earlier;
    if (isUndo) {
      const { cursor } = play;
      undoTo(attempt, Math.max(0, cursor - 1 - random(4)));
      if (random(2) === 0) while (play.cursor < cursor) play.redo();
      earlier = line[play.cursor];
    } else {
      play.takeTurn([move]);
      const { key } = now();
      earlier = line.findLast((each) => each.key === key);
      if (earlier) loops++;
    }
    line.splice(play.cursor, Infinity, now());
    const { score } = line[play.cursor];
    const hasGained =
      earlier && isBetterScore(play.position.ruleset.score.kind, score, earlier.score);
    if (hasGained || !Number.isInteger(score)) {
      const moves = play.spellTurns().slice(0, play.cursor).join(' ');
      expect.fail(`${game.id} deal ${deal} went from ${earlier?.score} to ${score}: ${moves}`);
    }
  }
  return loops;
}

test('no loop of moves or undos gains points, in any game', () => {
  let loops = 0;
  for (const game of GAMES) {
    for (let deal = 1; deal <= DEALS; deal++) loops += expectNoLoopToGain(game, {}, deal);
  }
  expect(loops).toBeGreaterThan(GAMES.length * 5);
});

test('nor under house rules, or where a score of zero forgives a cost', () => {
  for (const game of GAMES.filter((each) => each.tier === 1 && offersDraw(each))) {
    for (let deal = 1; deal <= 8; deal++) {
      const houseRules = { draw: 1 + (deal % 3), passes: 'unlimited' };
      expectNoLoopToGain(game, houseRules, deal);
    }
  }
});
