import { expect, test } from 'vitest';
import { seededRandom } from '#shared/cards/shuffle';
import { Judge } from '#shared/review/judge';
import { isOpen, positionAt } from '#shared/review/line';
import { Reviewer } from '#shared/review/reviewer';
import { blameOf, judgeTry } from '#shared/review/second-look';
import { summaryOf } from '#shared/review/summary';
import { verdictOf } from '#shared/review/verdict';
import { playQuickly } from '#shared/solver/hints/quick-player';
import { solve } from '#shared/solver/solve';
import { wonDeal } from '../../../build/solver/easy-deals';
import { withUnseenReshuffled } from '../../support/hint-check';
import { broughtAfter, lineOf, playedOut } from '../../support/planted';

/** Golf deal 21, up to three moves from its win and with one card left in the stock. */
const GOLF_ENDING =
  't3-f1 s t6-f1 s t7-f1 t1-f1 t2-f1 t1-f1 s t5-f1 t4-f1 t2-f1 s s t4-f1 t7-f1 t1-f1 t4-f1 s t5-f1 ' +
  't3-f1 t1-f1 t2-f1 s t2-f1 s s t1-f1 t6-f1 s t2-f1 t6-f1 t6-f1 s s t7-f1 t6-f1 t7-f1 t7-f1 t5-f1 ' +
  's s t3-f1 t3-f1 t5-f1 t5-f1 s';

function reviewOf(line, origins = null) {
  const reviewer = new Reviewer(line);
  Array.from(reviewer.steps());
  return summaryOf(reviewer, origins);
}

test.each(['freecell', 'black-hole'])('a perfect game of %s is won throughout', (game) => {
  const { deal, line } = wonDeal(game);
  const review = reviewOf(lineOf(game, deal, line.join(' ')));
  expect(review).toMatchObject({ mistakes: [], luck: [], accuracy: 100 });
  expect(new Set(review.chances)).toEqual(new Set([1]));
});

test('with every card on show, the one move that loses is marked, and the better one wins', () => {
  const line = lineOf('freecell', 1, 't2-c1 t2-c2 t2-c3 t2-c4');
  const review = reviewOf(line);
  expect(review.chances).toEqual([1, 1, 1, 0, 0]);
  expect(verdictOf(review, false)).toMatchObject({
    kind: 'lost-at',
    mistake: { at: 2, chance: 0 },
  });
  const better = lineOf('freecell', 1, `t2-c1 t2-c2 ${review.mistakes[0].better.split(' ')[0]}`);
  expect(solve(positionAt(better), { maxNodes: 50_000 }).verdict).toBe('winnable');
  expect(reviewOf(broughtAfter(line, 1)).chances).toEqual([1, 1, 0, 0]);
  expect(reviewOf(line, 'ppap').accuracy).toBe(100);
  expect(blameOf({ ...line, moves: line.moves.slice(0, 3) }).isFairGuess).toBe(false);
});

test('drawing past a win in sight is a blunder, which playing for it mends', () => {
  const [slip, sound] = ['s', 't3-f1'].map((move) => lineOf('golf', 21, `${GOLF_ENDING} ${move}`));
  const at = slip.moves.length - 1;
  const review = reviewOf(broughtAfter(slip, at));
  expect(review.mistakes).toMatchObject([{ at: 0, mark: 'blunder', better: 't3-f1 t4-f1 t4-f1' }]);
  expect(blameOf(slip)).toEqual({ isFairGuess: false, better: sound.moves[at] });
  expect(judgeTry(sound, at, sound.moves[at], 1)).toBe('found');
  expect(judgeTry(slip, at, sound.moves[at], 1)).toBe('missed');
});

// The quick hints win from a fifth to three fifths of reshuffles before these, and none after.
test.each([
  ['klondike-draw-3', 19, 's s s s s s s s t4-t5 t3-t4 s s s w-f1 w-f2'],
  [
    'yukon',
    15,
    't4-f1 t6-t1:5 t6-f2 t5-t6:5 t1-t5:4 t4-t1 t4-t1:3 t6-t4 t6-f3 t1-t2 t4-t1:2 t3-t4 ' +
      't3-f1 t2-t3:2 t7-t1:3 t2-t7 t2-f4 t1-f3 t1-t2:5 t2-t5:6 t5-t2:11 t5-t1 t2-t5:9 ' +
      't1-t2:5 t2-t1:8 t2-t3',
  ],
  ['pyramid', 13, 't26+t27 s t20-f1 s-f1 s s t22+w t23+s s t16+t25 s w-f1 s s w+s'],
  [
    'canfield',
    7,
    't3-f2 t1-t2 t1-t4 s s s w-t1 s s s s s s s s s s s s s w-f1 s s s s s s s s s s s s ' +
      'w-f3 s s',
  ],
  [
    'golf',
    38,
    's t7-f1 t6-f1 s t3-f1 t4-f1 s t5-f1 t2-f1 s t4-f1 t3-f1 t1-f1 t4-f1 s t6-f1 s t7-f1 ' +
      's s s',
  ],
])('a move that loses whatever is hidden is marked in %s', (game, deal, moves) => {
  const line = lineOf(game, deal, moves);
  const at = line.moves.length - 1;
  expect(isOpen(positionAt(line, at))).toBe(false);
  const { fault, chance } = new Judge(line).move(at);
  expect(['mistake', 'blunder']).toContain(fault?.mark);
  expect(fault.better[0]).not.toBe(line.moves[at]);
  expect(chance).toBeLessThan(0.03);
});

test('a quick challenge is judged by its goal, which a move can lose in a game that it could win', () => {
  const [met, missed] = ['t6-c5 t6-f1', 't1-c5 t6-c6'].map((moves) =>
    reviewOf({
      ...lineOf('eight-off', 694106, moves),
      goal: { kind: 'moves', moves: 2, cards: 1 },
    }),
  );
  expect(met.chances).toEqual([1, 1, 1]);
  expect(verdictOf(missed, false).kind).toBe('lost-at');
  expect(missed.chances.at(-1)).toBe(0);
});

test('a deal that no play wins is called so', () => {
  expect(verdictOf(reviewOf(lineOf('klondike-vegas', 2, 's s')), false).kind).toBe('unwinnable');
});

test("the hints' own moves have no mark", () => {
  const line = broughtAfter(
    playedOut(lineOf('golf', 21, GOLF_ENDING.split(' ', 36).join(' '))),
    36,
  );
  expect(line.moves.length).toBeGreaterThan(8);
  expect(reviewOf(line).mistakes).toEqual([]);
});

test.each([
  ['klondike-draw-3'],
  ['spider-2-suits'],
  ['golf'],
  ['canfield'],
  ['golf', { kind: 'run', cards: 5 }],
])('reshuffling the unseen cards changes no judgement in %s', (game, goal?) => {
  const opening = { ...lineOf(game, 3), goal };
  let turns = 0;
  const { moves } = playQuickly(opening.ruleset, opening.deal, 1, () => turns++ > 4);
  const line = { ...opening, moves: moves.slice(0, 4) };
  // The card that the last move shows is among those that change.
  const deal = withUnseenReshuffled(line.deal, positionAt(line, 3), seededRandom(1));
  expect(deal).not.toEqual(line.deal);
  const judged = new Reviewer(line, false).judgeAll();
  expect(judged).toHaveLength(4);
  expect(new Reviewer({ ...line, deal }, false).judgeAll()).toEqual(judged);
});
