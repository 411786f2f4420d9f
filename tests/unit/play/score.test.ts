import { describe, expect, test } from 'vitest';
import { GAMES } from '#shared/games/catalogue';
import { readPositionLine } from '#shared/games/position-line';
import { scoreAfter } from '#shared/play/score';
import { timedScore } from '#shared/rules/scores/clock';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { spellDeal } from '#shared/rules/deal-cards';
import { compile } from '#shared/rules/ruleset';

const rulesetOf = (id) => compile(GAMES.find((game) => game.id === id).rules);

/** The score before the first move and after each. */
function scores(game, line, cards = spellDeal(rulesetOf(game), numberedDeal(rulesetOf(game), 1))) {
  const { position, deal, moves } = unwrap(
    readPositionLine({ game, ...cards, moves: line.split(' ').filter(Boolean) }),
  );
  return Array.from({ length: moves.length + 1 }, (_, count) =>
    scoreAfter(position.ruleset, deal, moves.slice(0, count)),
  );
}
const draws = (count) => 's '.repeat(count);

describe('standard', () => {
  test('pays 10 home, 5 turned and 5 from the waste', () => {
    expect(scores('klondike', 's t2-f1 s w-t5')).toEqual([0, 0, 15, 15, 20]);
  });

  test('pays nothing for sliding a card along the foundations', () => {
    expect(scores('klondike', 't2-f1 f1-f2 f2-f3').slice(1)).toEqual([15, 15, 15]);
  });

  test('charges 15 for taking a card back', () => {
    expect(scores('klondike', 't2-f1 f1-t1 t1-f1').slice(1)).toEqual([15, 0, 10]);
  });

  test('charges every recycle in draw one, down to zero', () => {
    expect(scores('klondike', `t2-f1 ${draws(25)}`).slice(-2)).toEqual([15, 0]);
  });

  test('charges the fourth recycle in draw three', () => {
    expect(scores('klondike-draw-3', `t2-f1 ${draws(36)}`).slice(-2)).toEqual([15, 0]);
  });

  test('gives nothing for returning a card whose taking back went unpaid', () => {
    const line = `t2-f1 ${draws(25)} f1-t1 ${draws(25)} t1-f1`;
    expect(scores('klondike', line).at(-1)).toBe(0);
  });

  test('is that of the whole family, but for Q.C. and the games for stakes', () => {
    const kinds = GAMES.filter(({ family }) => family === 'Klondike').map(({ id, rules }) => [
      id,
      rules.stakes ? 'money' : id === 'q-c' ? 'points' : 'standard',
    ]);
    expect(kinds.map(([id]) => [id, rulesetOf(id).score.kind])).toEqual(kinds);
  });

  test.each([
    [10, 9_999, false, 10],
    [10, 10_000, false, 8],
    [10, 600_000, false, 0],
    [600, 187_400, true, 600 - 36 + 3743],
    [600, 30_900, true, 594],
  ])('%i after %i ms, won %s, is %i when timed', (score, ms, won, timed) => {
    expect(timedScore(score, ms, won)).toBe(timed);
  });
});

test('TriPeaks pays more for each card of a run, which a draw ends', () => {
  const run = 't21-f1 t23-f1 t26-f1 t28-f1 t24-f1';
  expect(scores('tripeaks', run)).toEqual([0, 100, 400, 900, 1600, 2500]);
  expect(scores('tripeaks', 't21-f1 s t25-f1').at(-1)).toBe(200);
});

const RANKS = 'A23456789TJQK'.split('');
const PACK = 'CDHS'.split('').flatMap((suit) => RANKS.map((rank) => rank + suit));
const fromBase = (count) => Array.from({ length: count }, (_, index) => count - index);

test('TriPeaks cleared in one run makes 84,900', () => {
  const [first, ...rest] = PACK;
  const cards = {
    foundations: [[first]],
    tableau: rest
      .slice(0, 28)
      .toReversed()
      .map((card) => [card]),
    stock: rest.slice(28),
  };
  const line = fromBase(28).map((place) => `t${place}-f1`);
  const all = scores('tripeaks', line.join(' '), cards);
  expect(all.slice(-4)).toEqual([62_500, 67_600 + 500, 72_900 + 1500, 84_900]);
});

test('Golf counts the cards left, and then the stock saved', () => {
  const [first, ...rest] = PACK;
  const tableau = Array.from({ length: 7 }, (_, pile) =>
    rest.slice(pile * 5, pile * 5 + 5).toReversed(),
  );
  const line = tableau.flatMap((pile, index) => pile.map(() => `t${index + 1}-f1`));
  const cards = { foundations: [[first]], tableau, stock: rest.slice(35) };
  const all = scores('relaxed-golf', line.join(' '), cards);
  expect([all[0], ...all.slice(-2)]).toEqual([35, 1, -16]);
});

test('Pyramid pays 5 a discard, and 25 for its base', () => {
  const base = 'AC QC 2C JC 3C TC KC'.split(' ');
  const rest = PACK.filter((card) => !base.includes(card));
  const tableau = [...rest.slice(0, 21), ...base].map((card) => [card]);
  const line = 't22+t23 t24+t25 t26+t27 t28-f1 s';
  expect(scores('pyramid', line, { tableau, stock: rest.slice(21) })).toEqual([
    0, 5, 10, 15, 45, 45,
  ]);
});

test('Canfield costs $52, and its dealt base card pays', () => {
  expect(scores('canfield', '')).toEqual([-47]);
  expect(rulesetOf('storehouse').score.kind).toBe('points');
});
