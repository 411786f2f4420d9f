import { expect, test } from 'vitest';
import { accuracyOf } from '#shared/review/summary';
import { contradicts, isProvisional, verdictOf } from '#shared/review/verdict';

const slip = (at, chance, isProven = false) => ({ at, chance, isProven, mark: 'mistake' });
const reviewOf = ({ deal = 'winnable', end = 'unwinnable', lostAt = null, ...facts }) => ({
  chances: [0.6, 0.5, 0.4, 0],
  mistakes: [],
  undecided: [],
  luck: [],
  ...facts,
  hindsight: { deal, end, lostAt },
});
const kindOf = (facts) => {
  const { kind, mistake } = verdictOf(reviewOf(facts), false);
  return mistake ? `${kind} ${mistake.at}` : kind;
};

test.each([
  ['unwinnable', { deal: 'unwinnable', mistakes: [slip(1, 0.1)] }],
  ['lost-at 2', { lostAt: 2, mistakes: [slip(0, 0.1), slip(2, 0.3)] }],
  ['lost-at 1', { end: 'unknown', mistakes: [slip(1, 0, true)] }],
  ['costliest 1', { lostAt: 2, mistakes: [slip(0, 0.5), slip(1, 0.1)] }],
  ['unlucky', { lostAt: 1, mistakes: [slip(2, 0.1)] }],
  ['unlucky', { lostAt: 1, chances: [null, 0.5, null, null] }],
  ['unlucky', { end: 'unknown' }],
  ['pending', { stage: 'starting', chances: [0.6, null, null, null] }],
  ['undecided', { stage: 'skimming', chances: [0.6, null, null, 0] }],
  ['lost-at 1', { end: 'unknown', mistakes: [slip(1, 0.001)] }],
  ['unlucky', { stage: 'judging', chances: [0.6, null, null, 0] }],
  ['slips 1', { mistakes: [{ ...slip(1, 0.44), mark: 'slip' }] }],
  ['unfinished', { end: 'unknown', chances: [1, 1] }],
  ['unfinished', { end: 'winnable', mistakes: [slip(1, 0.1)] }],
  ['unfinished', { end: 'unknown', chances: [0.6, 0.5] }],
  ['unfinished', { end: 'unknown', chances: [0.06, 0.05] }],
  ['undecided', { end: 'unknown', chances: [0.5, 0.4], undecided: [0, 1] }],
  ['beyond-judging', { chances: [0.01, 0.02, 0] }],
])('the verdict is %s for %j', (kind, facts) => expect(kindOf(facts)).toBe(kind));

test('where the solver cannot find the move that lost, the verdict gives its bounds', () => {
  const within = (chances) => verdictOf(reviewOf({ chances, undecided: [2, 3] }), false);
  expect(within([1, 1, 0.4, 0.3, 0])).toEqual({ kind: 'lost-within', first: 1, last: 3 });
  expect(within([1, 1, 0.4, 0.3])).toEqual({ kind: 'lost-within', first: 1, last: null });
});

test('only a proof settles a verdict early, and one that is taken back is known to be', () => {
  const early = { stage: 'judging', mistakes: [slip(1, 0.1)] };
  expect(isProvisional(reviewOf(early), false)).toBe(true);
  expect(isProvisional(reviewOf({ ...early, lostAt: 1 }), false)).toBe(false);
  const isTakenBack = (later) =>
    contradicts(verdictOf(reviewOf(later), false), verdictOf(reviewOf(early), false));
  expect(isTakenBack({ mistakes: early.mistakes, lostAt: 1 })).toBe(false);
  expect(isTakenBack({ mistakes: early.mistakes, deal: 'unwinnable' })).toBe(true);
  expect(isTakenBack({ mistakes: [slip(0, 0.1), slip(1, 0.1)] })).toBe(true);
});

test('accuracy is whole without a mistake, and leaves out choices with nothing at stake', () => {
  const sound = (count, chance = 0.5) => Array(count).fill({ chance, bestChance: chance });
  const dropping = (drop) => ({ chance: 1 - drop, bestChance: 1, fault: {} });
  expect(accuracyOf(sound(30))).toBe(100);
  expect(accuracyOf(sound(30, 0))).toBeNull();
  expect(accuracyOf([...sound(300), dropping(0.1)])).toBe(99);
  expect(accuracyOf([...sound(49), dropping(1)])).toBe(68);
  expect(accuracyOf([...sound(49), dropping(1), ...sound(100, 0)])).toBe(68);
});
