import { expect, it } from 'vitest';
import { isRed } from '#shared/cards/card';
import { withEnglishRanks } from '#shared/cards/letters';
import { rankIndex, rankName } from '#shared/cards/words';
import { FELT_COLORS, PAPER, suitInks } from '../../../src-renderer/deck/palette';

const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);

/** As WCAG defines it. */
function contrast(...colors) {
  const [dark, light] = colors
    .map((hex) =>
      channels(hex).map((part) =>
        part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4,
      ),
    )
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((first, second) => first - second);
  return (light + 0.05) / (dark + 0.05);
}

it('keeps two warm and two dark suits in four colours, all plain on the paper', () => {
  const inks = suitInks(true);
  expect(new Set(inks).size).toBe(4);
  inks.forEach((ink, suit) => {
    const [red, , blue] = channels(ink);
    expect(red > blue + 0.5).toBe(isRed(suit));
    expect(contrast(ink, PAPER)).toBeGreaterThan(isRed(suit) ? 3 : 7);
  });
});

it.each(Object.entries(FELT_COLORS))(
  'lights a target by brightness, not hue alone, on %s',
  (_, felt) => {
    expect(contrast(felt.glow, felt.center)).toBeGreaterThan(3);
  },
);

it('puts English letters for the indices in a sign, and leaves its words to the language', () => {
  const sign = (king, ace) => ({ id: 'sign', args: { king, list: [ace, 3], name: rankName(0) } });
  expect(withEnglishRanks(sign(rankIndex(12), rankIndex(0)))).toEqual(sign('K', 'A'));
});
