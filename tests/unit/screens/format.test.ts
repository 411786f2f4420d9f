import { expect, test } from 'vitest';
import { formatHouseRules, formatMoney, formatTime } from '../../../src-renderer/text/format';

test('times round down, and gain hours only when they need them', () => {
  const times = [0, 59_999, 247_000, 3_599_999, 3_847_000].map(formatTime);
  expect(times).toEqual(['0:00', '0:59', '4:07', '59:59', '1:04:07']);
});

test('a debt has its sign before the dollar', () => {
  expect([-52, 0, 208].map(formatMoney)).toEqual(['−$52', '$0', '$208']);
});

test('house rules are named in words', () => {
  expect(formatHouseRules({ draw: 2, passes: 1 })).toBe('draw 2, 1 pass');
  expect(formatHouseRules({ passes: 'unlimited' })).toBe('unlimited passes');
});
