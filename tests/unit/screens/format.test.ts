import { afterEach, expect, test } from 'vitest';
import { english } from '#shared/messages/english';
import { ENGLISH } from '#messages';
import { Words } from '#shared/messages/words';
import {
  formatCounter,
  formatDate,
  formatMoney,
  formatNumber,
  formatTime,
} from '../../../src-renderer/text/format';
import { words } from '../../../src-renderer/text/words';

afterEach(() => (words.value = english));

test('times round down, and gain hours only when they need them', () => {
  const times = [0, 59_999, 247_000, 3_599_999, 3_847_000].map(formatTime);
  expect(times).toEqual(['0:00', '0:59', '4:07', '59:59', '1:04:07']);
});

test('a debt has its sign before the dollar', () => {
  expect([-52, 0, 208].map(formatMoney)).toEqual(['−$52', '$0', '$208']);
});

test('figures follow the language on show', () => {
  const figures = () => [
    formatNumber(12_345),
    formatCounter(12_345),
    formatMoney(-1234),
    formatDate('2026-03-01'),
  ];
  expect(figures()).toEqual(['12,345', '12345', '−$1,234', '1 March 2026']);
  words.value = new Words({ language: 'de', locale: 'de', source: ENGLISH });
  expect(figures()).toEqual(['12.345', '12345', '−1.234\u00a0$', '1. März 2026']);
});
