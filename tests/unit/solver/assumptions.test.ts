// Made-up mechanisms, which the solver has never heard of.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { rankOf } from '#shared/cards/card';
import { seededRandom } from '#shared/cards/shuffle';
import { findGame } from '#shared/games/catalogue';
import { message } from '#shared/messages/message';
import { autoMoves } from '#shared/play/auto-move';
import { numberedDeal } from '#shared/rules/deal';
import { checkMove } from '#shared/rules/legal-moves';
import { makeMove } from '#shared/rules/make-move';
import { MECHANISMS } from '#shared/rules/mechanisms/index';
import { REDEAL_MOVE, STOCK_MOVE, transferMove } from '#shared/rules/move';
import { compile } from '#shared/rules/ruleset';
import { ASSUMPTIONS } from '#shared/rules/solving/assumptions';
import { ASSUME_NOTHING, NO_PART_IN_PLAY } from '#shared/rules/solving/solving';
import { checkSource } from '#shared/rules/transfer';
import { autoplay } from '#shared/solver/hints/autoplay';
import { hintFor } from '#shared/solver/hints/hint';
import { isLikeSpider } from '#shared/solver/spider/board';
import { klondikeRulesOf } from '#shared/solver/klondike/klondike-rules';
import { ChangedPiles } from '#shared/solver/search/changed-piles';
import { deadEndTest } from '#shared/solver/search/dead-ends';
import { solve } from '#shared/solver/solve';
import { dealOf } from '../../../build/solver/solving';
import { CrossCheck } from '../../support/cross-check';
import { SLIGHT_LIMITS } from '../../support/hint-check';
import { exploreAll } from '../../support/plain-search';
import { cramped, smallPosition } from '../../support/small-positions';

/** A game of the catalogue with one more mechanism, which is registered for this test. */
function withMechanism(id, solving, install?) {
  const mark = Symbol();
  const name = `madeUp${Object.keys(MECHANISMS).length}`;
  MECHANISMS[name] = { isUsed: (rules) => rules[mark], install, solving: () => solving };
  onTestFinished(() => {
    delete MECHANISMS[name];
  });
  return { id, rules: { ...findGame(id).rules, takeBack: false, [mark]: true } };
}

/** Adds moves of one card to a column, wherever `takes` says so. */
const alsoTakes = (takes) => (draft) => {
  for (const pile of draft.piles.tableau) {
    const { checkTarget } = draft.hooks[pile];
    draft.hooks[pile].checkTarget = (position, from, to, count) =>
      count === 1 && takes(position, to) ? undefined : checkTarget(position, from, to, count);
  }
  draft.listers.push((position, moves) => {
    for (const to of draft.piles.tableau.filter((pile) => takes(position, pile))) {
      for (const from of draft.sources) {
        if (from !== to && !checkSource(position, from)) moves.add(transferMove(from, to));
      }
    }
  });
};

const FIRST_SPACE_TAKES_ANY = alsoTakes((position, to) => to === 0 && position.height(0) === 0);
const TEN = 9;
const TENS_AND_JACKS_TAKE_ANY = alsoTakes((position, to) =>
  [TEN, TEN + 1].includes(rankOf(position.top(to))),
);

function crossCheck(game) {
  const check = new CrossCheck();
  for (let seed = 1; seed <= 40; seed++) check.run(game, seed, 400);
  return check;
}

/** How many small positions that plain search wins are called lost by `solve`. */
function falseLosses({ rules }) {
  const random = seededRandom(1);
  const small = cramped(rules, 3);
  const positions = Array.from({ length: 120 }, () => smallPosition(small, 9, random));
  return positions.filter(
    (position) =>
      solve(position, { shorten: false }).verdict === 'unwinnable' &&
      exploreAll(position, 2000)?.[0].isWinnable,
  ).length;
}

describe('a mechanism that breaks the assumptions', () => {
  test.each(['klondike-vegas', 'bakers-dozen'])('costs %s no win, unless it lies', (id) => {
    const honest = withMechanism(id, ASSUME_NOTHING, FIRST_SPACE_TAKES_ANY);
    const liar = withMechanism(id, NO_PART_IN_PLAY, FIRST_SPACE_TAKES_ANY);
    const check = crossCheck(honest);
    expect(check.wrongVerdicts).toEqual([]);
    expect(check.counts.winnable).toBeGreaterThan(10);
    expect(falseLosses(honest)).toBe(0);
    expect(crossCheck(liar).wrongVerdicts).not.toEqual([]);
    expect(falseLosses(liar)).toBeGreaterThan(0);
  });

  test('stops safe auto-move from giving a game away, unless it lies', () => {
    const honest = crossCheck(withMechanism('fan', ASSUME_NOTHING, TENS_AND_JACKS_TAKE_ANY));
    const liar = crossCheck(withMechanism('fan', NO_PART_IN_PLAY, TENS_AND_JACKS_TAKE_ANY));
    expect([...honest.unsafeMoves, ...honest.wrongVerdicts]).toEqual([]);
    expect(liar.unsafeMoves).not.toEqual([]);
  });

  test('is noticed when it changes a card where it lies', () => {
    const position = dealOf(findGame('freecell'), 1);
    position.replace(3, 0, position.cardAt(5, 0));
    position.transfer(0, 1, 1);
    const { piles, count } = new ChangedPiles(position).since(0);
    expect([...piles.subarray(0, count)]).toEqual([1, 0, 3]);
  });

  test('gets legal hints beyond a shuffle that it has not declared', () => {
    const solving = vi.spyOn(MECHANISMS.redeals, 'solving').mockReturnValue(ASSUME_NOTHING);
    const game = { rules: { ...findGame('la-belle-lucie').rules } };
    const position = dealOf(game, 1);
    solving.mockRestore();
    makeMove(position, REDEAL_MOVE);
    const { ruleset } = position;
    const { moves } = autoplay(ruleset, numberedDeal(ruleset, 1), [REDEAL_MOVE], SLIGHT_LIMITS);
    expect(moves.length).toBeGreaterThan(3);
    for (const move of moves) {
      expect(checkMove(position, move)).toBeUndefined();
      makeMove(position, move);
    }
  });
});

describe('one promise withheld', () => {
  const traitsOf = ({ rules }) => compile(rules).traits;
  const hasDeadEnds = ({ rules }) => deadEndTest(compile(rules)) !== undefined;
  const movesByItself = (game) =>
    [1, 2, 3, 4].some((deal) => !autoMoves(dealOf(game, deal), 'safe').next().done);

  test.each([
    ['asInKlondike', 'klondike', ({ rules }) => klondikeRulesOf(compile(rules)) !== undefined],
    ['asInSpider', 'spider', ({ rules }) => isLikeSpider(compile(rules))],
    ['homeIsSafe', 'forty-thieves', movesByItself],
    ['drawsCommute', 'klondike', (game) => traitsOf(game).stockIsRing],
    ['drawsCommute', 'accordion', (game) => traitsOf(game).dominantMoves.length > 0],
    ['noReturns', 'golf', (game) => traitsOf(game).onlyShrinks],
    ['onlyBuilds', 'pyramid', hasDeadEnds],
    ['plainMoves', 'bakers-dozen', hasDeadEnds],
    ['plainHomes', 'black-hole', hasDeadEnds],
    ['plainHomes', 'golf', hasDeadEnds],
  ])('without %s, %s loses what rests on it', (withheld, id, isOn) => {
    const promises = ASSUMPTIONS.filter((name) => name !== withheld);
    expect(isOn(withMechanism(id, NO_PART_IN_PLAY))).toBe(true);
    expect(isOn(withMechanism(id, { promises }))).toBe(false);
  });
});

test('a mechanism brings its own cost and reasons', () => {
  const hint = (solving) => {
    const ruleset = compile(withMechanism('forty-thieves', solving).rules);
    return hintFor(ruleset, numberedDeal(ruleset, 1), []);
  };
  expect(hint(ASSUME_NOTHING).move).not.toBe(STOCK_MOVE);
  const { foundations } = compile(findGame('forty-thieves').rules).piles;
  const opening = dealOf(findGame('forty-thieves'), 1);
  const cardsMoved = (position) =>
    position.countIn(foundations) +
    position.ruleset.piles.tableau.filter((pile) => position.height(pile) !== opening.height(pile))
      .length;
  const wary = {
    ...ASSUME_NOTHING,
    cost: { fair: (position) => 1000 * cardsMoved(position) },
    reasonForStock: () => message('hint-shows-next'),
  };
  expect(hint(wary)).toEqual({
    move: STOCK_MOVE,
    moves: [STOCK_MOVE],
    reason: 'Shows the next card',
  });
});

test("the solver, the hints and safe auto-move read a game's traits, never its rules", () => {
  const root = new URL('../../../src-shared/', import.meta.url);
  const files = [
    ...readdirSync(new URL('solver', root), { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `solver/${name.replaceAll('\\', '/')}`),
    'rules/safety.ts',
    'rules/fingerprint.ts',
    'play/dead-end.ts',
    'play/finish.ts',
  ];
  const readsRules = /\.(rules|set)\b(?!\()|[{,] (rules|set)(,| \})|rules\/vocabulary/;
  const codeOf = (name) =>
    readFileSync(new URL(name, root), 'utf8').replaceAll(/\/\*[^]*?\*\/|\/\/.*/g, '');
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((name) => readsRules.test(codeOf(name)))).toEqual([]);
});
