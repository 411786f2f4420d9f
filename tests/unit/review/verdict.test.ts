import { expect, test } from 'vitest';
import { accuracyOf } from '#shared/review/summary';
import { verdictOf } from '#shared/review/verdict';

const slip = (at, chance, isProven = false) => ({ at, chance, isProven, mark: 'mistake' });
const kindOf = ({ chances = [0.6, 0.5, 0.4, 0], mistakes = [], undecided = [], ...hindsight }) => {
  const known = { deal: 'winnable', end: 'unwinnable', lostAt: null, ...hindsight };
  const { kind, mistake } = verdictOf({ chances, mistakes, undecided, hindsight: known }, false);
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
  ['pending', { chances: [0.6, null, null, null] }],
  ['unfinished', { end: 'winnable', mistakes: [slip(1, 0.1)] }],
  ['unfinished', { end: 'unknown', chances: [0.6, 0.5] }],
  ['unfinished', { end: 'unknown', chances: [0.06, 0.05] }],
  ['undecided', { end: 'unknown', chances: [1, 0.4], undecided: [1] }],
  ['beyond-judging', { chances: [0.01, 0.02, 0] }],
])('the verdict is %s for %j', (kind, facts) => expect(kindOf(facts)).toBe(kind));

test('accuracy is whole without a mistake, and leaves out choices with nothing at stake', () => {
  const sound = (count, chance = 0.5) => Array(count).fill({ chance, bestChance: chance });
  const dropping = (drop) => ({ chance: 1 - drop, bestChance: 1, fault: {} });
  expect(accuracyOf(sound(30))).toBe(100);
  expect(accuracyOf(sound(30, 0))).toBeNull();
  expect(accuracyOf([...sound(300), dropping(0.1)])).toBe(99);
  expect(accuracyOf([...sound(49), dropping(1)])).toBe(68);
  expect(accuracyOf([...sound(49), dropping(1), ...sound(100, 0)])).toBe(68);
});
