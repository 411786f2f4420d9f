import { describe, expect, test } from 'vitest';
import { isFaceDown, isUnseen, rankOf } from '#shared/cards/card';
import { findGame } from '#shared/games/catalogue';
import { cardsOf } from '#shared/games/shorthand';
import { english } from '#shared/messages/english';
import { checkRules } from '#shared/rules/check-rules';
import { numberedDeal } from '#shared/rules/deal';
import { readDeal, spellDeal } from '#shared/rules/deal-cards';
import { openingPosition } from '#shared/rules/opening';
import { playLine } from '#shared/rules/read-move';
import { compile } from '#shared/rules/ruleset';
import { solve } from '#shared/solver/solve';
import { unwrap } from '#shared/result';
import { rulesetOf } from '../../support/arrange';
import { given } from '../../support/given';
import { exploreAll } from '../../support/plain-search';

const opening = (ruleset, number = 1) => openingPosition(ruleset, numberedDeal(ruleset, number));

function heightsAfter(id, deals, row) {
  const position = opening(rulesetOf(id));
  unwrap(playLine(position, Array(deals).fill('s')));
  return [row, 'stock']
    .flatMap((name) => position.ruleset.piles[name])
    .map((pile) => position.height(pile));
}

describe('the cards that are too few for a row', () => {
  test('go on the middle piles in Irmgard', () => {
    expect(heightsAfter('irmgard', 9, 'tableau')).toEqual([9, 11, 12, 13, 14, 13, 12, 11, 9, 0]);
  });

  test('get places of their own at a third deal in Jane', () => {
    expect(heightsAfter('jane', 2, 'reserve')).toEqual([3, 3, 3, 3, 3, 3, 3, 0, 0, 2]);
    expect(heightsAfter('jane', 3, 'reserve')).toEqual([3, 3, 3, 3, 3, 3, 3, 1, 1, 0]);
  });

  test('go aside with the ninth deal in Baroness, and are free there', () => {
    expect(heightsAfter('baroness', 8, 'reserve')).toEqual([0, 0, 7]);
    expect(heightsAfter('baroness', 9, 'reserve')).toEqual([1, 1, 0]);
    given('baroness', { t1: '4C', r1: '9D', r2: 'KS' })
      .allows('t1+r1', 'r2-f1', 'r1-t2')
      .play('r2-f1')
      .refuses({ 't1-r2': 'takes-no-cards' });
  });
});

test('Russian Aces deals only to the empty piles, if there are any', () => {
  given('russian-aces', { t1: '9S', t3: '9H', s: '?2C..7C' })
    .play('s')
    .shows({ t1: '9S', t2: '7C', t3: '9H', t4: '6C' })
    .play('s')
    .shows({ t1: '9S 5C', t2: '7C 4C', t3: '9H 3C', t4: '6C 2C' });
});

test('Tournament deals four to a pile, and redeals from the left at once', () => {
  given('tournament', { t1: '9S', t2: '9H', t3: '9D', s: '?2C..7C' })
    .play('s')
    .shows({ t1: '9S 7C 6C 5C 4C', t2: '9H 3C 2C', t3: '9D' })
    .play('s')
    .shows({ t1: '9S 7C 6C 5C', t2: '4C 9H 3C 2C', t3: '9D' })
    .play('s')
    .refuses({ s: 'no-passes-left' });
});

describe('Salic Law', () => {
  test('begins a pile, and opens its foundation, with each king', () => {
    given('salic-law', { t1: 'KC', s: '?5D ?KH ?AD ?AS' })
      .play('s s')
      .allowsOnly('s', 't1-f1')
      .play('t1-f1')
      .refuses({ 't1-f2': 'pile-not-begun', 't1-t2': 'bare-king-only' })
      .play('s')
      .allowsOnly('s', 't1-f2', 't1-t2')
      .refuses({ 't2-t1': 'king-stays' })
      .play('s')
      .shows({ t1: 'KC AS', t2: 'KH 5D' });
  });

  test('refuses a deal that begins with another card', () => {
    const ruleset = rulesetOf('salic-law');
    const spelt = spellDeal(ruleset, numberedDeal(ruleset, 1));
    const other = spelt.stock.findIndex((name) => name[0] !== 'K');
    [spelt.tableau[0][0], spelt.stock[other]] = [spelt.stock[other], spelt.tableau[0][0]];
    expect(english.format(readDeal(ruleset, spelt).error)).toBe('Pile t1 must be dealt a king.');
  });

  test('is solved as plain search solves it, with two suits of a few ranks', () => {
    const { rules } = findGame('salic-law');
    const small = {
      ...rules,
      decks: 1,
      without: [...cardsOf('6789TJQ'), ...cardsOf('A2345K', 'HS')],
      tableau: { ...rules.tableau, piles: ['u', ''] },
      foundations: [{ ...rules.foundations[0], count: 2, size: 5 }],
    };
    const ruleset = compile(unwrap(checkRules(small)));
    const verdicts = new Set();
    for (let number = 1; number <= 24; number++) {
      const [{ isWinnable }] = exploreAll(opening(ruleset, number), 20_000);
      const { verdict } = solve(opening(ruleset, number), { maxNodes: 50_000, shorten: false });
      expect(verdict, `deal ${number}`).toBe(isWinnable ? 'winnable' : 'unwinnable');
      verdicts.add(verdict);
    }
    expect(verdicts.size).toBe(2);
  });
});

describe('Intelligence', () => {
  test('sends the aces of a refill home, and replaces them', () => {
    given('intelligence', { t1: '5S', t2: '6S', s: '?AH ?9D ?8D ?AC ?7D ?AS' })
      .play('t1-t2')
      .shows({ t1: '7D 8D 9D', f1: 'AS', f2: 'AC', s: '?AH' })
      .refuses({ s: 'stock-refills-only' });
  });

  test('shuffles the stock in at a redeal', () => {
    const { position } = given('intelligence', {
      t9: '5S 2H 9H',
      t10: 'AH',
      s: '?2C..5C ?AD',
    }).play('d');
    const { tableau, foundations, stock } = position.ruleset.piles;
    expect(tableau.slice(0, 4).map((pile) => position.height(pile))).toEqual([3, 3, 1, 0]);
    expect(foundations.flatMap((pile) => position.cards(pile)).map(rankOf)).toEqual([0, 0]);
    expect(position.height(stock)).toBe(0);
  });
});

describe('a redeal in sweeps', () => {
  test('of a whole deck has the shape of the opening deal', () => {
    const position = opening(rulesetOf('tvetes-grandfather'));
    unwrap(playLine(position, ['d']));
    const piles = position.ruleset.piles.tableau.map((pile) => position.cards(pile));
    expect(
      piles.map((cards) => cards.map((card) => (isFaceDown(card) ? 'd' : 'u')).join('')),
    ).toEqual(position.ruleset.rules.tableau.piles);
    expect(piles.flat().some((card) => isFaceDown(card) && !isUnseen(card))).toBe(true);
  });

  test('reads each pile from its top, and turns every top card up', () => {
    given('tvetes-grandfather', { t1: '5C..AC', t4: '5D..AD' })
      .play('d')
      .shows({ t1: 'AC', t2: '2C', t4: '4C', t5: '?5C 5D', t6: '?AD 4D', t7: '?2D 3D' });
  });
});

test('Valentine fills spaces, or else turns a card, or else takes the piles back', () => {
  given('valentine', { t1: '9S', t2: '8S', t3: '2H', t4: '4D', s: '?KC ?QD ?5C' })
    .play('s')
    .shows({ w: '5C' })
    .play('t2-t1')
    .refuses({ 'w-t2': 'misfit' })
    .play('s')
    .shows({ t2: '5C', w: '' })
    .play('s s')
    .shows({ t1: 'QD', t2: 'KC', t3: '4D', t4: '2H', s: '?8S ?9S ?5C' });
  given('valentine', { t1: '9S', w: '8S' }).isWon(false).play('w-t1').isWon();
});

test('the solver finds an order for the suits in Strategy, also from a game under way', () => {
  const position = opening(rulesetOf('strategy'));
  unwrap(playLine(position, 's w-t1 s w-t2 s'.split(' ')));
  expect(solve(position, { maxNodes: 3000, shorten: false }).verdict).toBe('winnable');
});
