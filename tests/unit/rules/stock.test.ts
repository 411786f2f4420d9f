import { describe, expect, test } from 'vitest';
import { isUnseen } from '#shared/cards/card';
import { columnsAreAlike } from '#shared/rules/traits';
import { given, places } from '../../support/given';
import { pileNamed, pilesOf } from '../../support/random-play';

describe('the stock', () => {
  test('may draw fewer cards on each pass', () => {
    given('gold-rush', { s: '?2C..4C' })
      .play('s')
      .shows({ w: '4C 3C 2C' })
      .play('s s')
      .shows({ w: '4C 3C' })
      .play('s s s')
      .shows({ w: '4C' })
      .play('s s')
      .refuses({ s: 'no-passes-left' });
  });

  test('follows house rules', () => {
    given('klondike', { s: '?2C..4C' }, { draw: 2, passes: 1 })
      .play('s')
      .shows({ w: '4C 3C' })
      .play('s')
      .refuses({ s: 'no-passes-left' });
  });

  test('waits until the drawn card is placed', () => {
    given('sir-tommy', { s: '?2C ?3C' })
      .play('s')
      .refuses({ s: 'hand-is-full' })
      .play('w-t1')
      .allows('s');
  });

  test('deals onto an empty pile, is blocked by it or skips it', () => {
    const piles = { t1: '9S', t3: '9H', s: '?2C ?3C' };
    given('easthaven', piles).play('s').shows({ t1: '9S 3C', t2: '2C', t3: '9H' });
    given('spider', piles).refuses({ s: 'empty-pile-blocks' });
    given('grounds-for-a-divorce', piles).play('s').shows({ t1: '9S 3C', t2: '', t3: '9H 2C' });
    given('grounds-for-a-divorce', { s: '?2C ?3C' }).play('s').shows({ t1: '3C', t2: '' });
  });

  test('deals onto the reserve', () => {
    given('bristol', { r1: '9S', s: '?2C..5C' })
      .play('s')
      .shows({ r1: '9S 5C', r2: '4C', r3: '3C', s: '?2C' });
  });

  test('is gathered again from the last pile, bottom card first', () => {
    given('acquaintance', { t1: '5C 6C', t4: '8D 9D' })
      .play('s s')
      .shows({ t1: '8D', t2: '9D', t3: '5C', t4: '6C' });
  });

  test('is shuffled again, and its cards are then unseen', () => {
    const { position } = given('scuffle', { t1: '2C..KC' }).play('s').shows({ t1: '' });
    expect(pileNamed(position, 's')).toMatchInlineSnapshot(
      `"?7C ?2C ?6C ?8C ?9C ?TC ?QC ?4C ?KC ?3C ?5C ?JC"`,
    );
    expect(pilesOf(position).flat().every(isUnseen)).toBe(true);
  });

  test('may win the game by running out', () => {
    given('knotty-nines', { ...places('8S 9H'), s: '?2C' })
      .isWon(false)
      .play('t1-t2')
      .isWon();
  });
});

describe('a redeal', () => {
  test('regroups in fours without a shuffle', () => {
    given('cruel', { t1: '2C 3C 4C', t3: '5D 6D 7D' })
      .play('d')
      .shows({ t1: '7D 2C 3C 4C', t2: '5D 6D', t3: '' })
      .refuses({ d: 'redeal-changes-nothing' });
  });

  test('shuffles into threes, as often as allowed', () => {
    const { position } = given('la-belle-lucie', { t5: '2C..8C' })
      .play('d d')
      .refuses({ d: 'no-redeals-left' });
    expect(
      pilesOf(position)
        .slice(0, 5)
        .map((cards) => cards.length),
    ).toEqual([3, 3, 1, 0, 0]);
  });

  test('brings each bottom card to the top', () => {
    given('crescent', { t1: '2C 5D 9H', t2: '4S' }).play('d').shows({ t1: '5D 9H 2C', t2: '4S' });
  });

  test('gathers from the right and deals round', () => {
    given('capricieuse', { t1: '2C 3C', t9: '5D 6D' })
      .play('d')
      .shows({ t1: '5D', t2: '6D', t3: '2C', t4: '3C', t9: '' });
  });

  test('is refused in a game without one', () => {
    given('freecell', { t1: '2C' }).refuses({ d: 'no-redeals', s: 'no-stock' });
  });
});

test.each([
  ['klondike', { s: '?2C' }, true],
  ['spider', { s: '?2C' }, false],
  ['spider', {}, true],
  ['acquaintance', {}, false],
  ['cruel', {}, false],
  ['la-belle-lucie', {}, true],
  ['moving-left', {}, false],
  ['pyramid', {}, false],
])('in %s with %j, a search may treat the columns as alike: %s', (id, piles, alike) => {
  expect(columnsAreAlike(given(id, piles).position)).toBe(alike);
});
