import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_DEAL } from '#shared/cards/shuffle';
import { CATALOGUE, GAMES } from '#shared/games/catalogue';
import { variantKey } from '#shared/games/house-rules';
import { english } from '#shared/messages/english';
import { dealCode, readDealCode } from '#shared/records/deal-code';

function read(text) {
  const named = readDealCode(CATALOGUE, text);
  if (!named.ok) return english.format(named.error);
  const { game, houseRules, deal } = named.value;
  return [variantKey(game.id, houseRules), deal];
}

test.each([
  ['smokey', 48213, 'smokey/48213-FT'],
  ['klondike.d2.p3', 7, 'klondike/d2p3/7-SC'],
  ['klondike-turn-three.pu', MAX_DEAL, 'klondike-turn-three/pu/2147483647-CK'],
])('the code for %s, deal %i, never changes', (variant, deal, code) => {
  expect(dealCode(variant, deal)).toBe(code);
  expect(read(code)).toEqual([variant, deal]);
});

test("every game's code names that game, whatever word comes before it", () => {
  for (const [index, { id }] of GAMES.entries()) {
    expect(read(`a double ${dealCode(id, index + 1)}`)).toEqual([id, index + 1]);
  }
});

test.each([
  'SMOKEY/48213-ft',
  '  smokey / 48 213 - F T\r\n',
  'smokey/48213FT',
  'On 3/4 I lost this: “smokey/48213–FT”. Can you win it?',
  'smokey/482\u200b13\u2011FT',
  'ｓｍｏｋｅｙ／４８２１３－ＦＴ',
  'not golf/1-AA but smokey/48213-FT and then some',
])('%j is forgiven', (text) => {
  expect(read(text)).toEqual(['smokey', 48213]);
});

test.each([
  ['', /no deal code/],
  ['see you on 3/4', /no deal code/],
  ['smokey/48213', /cut short/],
  ['smokey/48231-FT', /do not match/],
  ['golf/48213-FT', /do not match/],
  ['smoky/48213-FT', /misspelt/],
  ['smokey/0-FT', /not from 1 to 2,147,483,647/],
  ['smokey/99999999999-FT', /not from 1 to/],
  ['smokey/d7/1-FT', /no such house rules as "d7"/],
  ['freecell/d2/1-FT', /FreeCell has no waste/],
  ['x'.repeat(30_000), /too much text/],
])('bad code %# says what is wrong', (text, cause) => {
  expect(english.format(read(text))).toMatch(cause);
});

test('one wrong digit, or two swapped, never names another deal', () => {
  const slips = (digits, at, digit) => [
    digits.slice(0, at) + digit + digits.slice(at + 1),
    digits.slice(0, at) + digits[at + 1] + digits[at] + digits.slice(at + 2),
  ];
  const property = fc.property(
    fc.integer({ min: 1e7, max: 1e8 - 1 }),
    fc.nat(6),
    fc.nat(9),
    (deal, at, digit) => {
      for (const slip of slips(String(deal), at, digit).filter(
        (each) => Number(each) !== deal && each[0] !== '0',
      )) {
        expect(read(dealCode('yukon', deal).replace(String(deal), slip))).toMatch(/do not match/);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('any text gives a sentence, or a deal whose own code reads back', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      'smokey',
      'klondike',
      '/',
      '/',
      'd2',
      'p3',
      'pu',
      '-',
      '48213',
      '7',
      'FT',
      'SC',
    ),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 12, size: 'max' }), (pieces) => {
    const answer = read(pieces.join(''));
    if (typeof answer === 'string') expect(answer).toMatch(/^[A-Z].*\.$/);
    else expect(read(dealCode(...answer))).toEqual(answer);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});
