// Faults that only an unusual position or mix of mechanisms shows.
import { expect, test } from 'vitest';
import { FACE_DOWN, UNSEEN } from '#shared/cards/card';
import { parseFace } from '#shared/cards/names';
import { findGame } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { checkRules } from '#shared/rules/check-rules';
import { Position } from '#shared/rules/position';
import { playLine, readMove } from '#shared/rules/read-move';
import { compile } from '#shared/rules/ruleset';
import { arrange } from '../../support/arrange';
import { pileNamed } from '../../support/random-play';

function tableauOf(id, changes, piles) {
  const { rules } = findGame(id);
  const position = new Position(
    compile(unwrap(checkRules({ ...rules, tableau: { ...rules.tableau, ...changes } }))),
  );
  for (const [pile, cards] of piles.entries()) {
    for (const card of cards.split(' ')) {
      position.push(pile, parseFace(card.slice(-2)) | (card[0] === '?' ? FACE_DOWN | UNSEEN : 0));
    }
  }
  return position;
}

test('a redeal in fours keeps an ace that was taken back', () => {
  const position = arrange('cruel', { t1: 'KH..2H AH', t2: 'KS..2S', t3: 'KD..2D', t4: 'KC..2C' });
  unwrap(playLine(position, ['d']));
  expect(position.countIn(position.ruleset.piles.tableau)).toBe(49);
  expect(pileNamed(position, 't12')).toBe('KC QC JC TC 9C');
});

test('four of a rank are not finished while some lie face down', () => {
  const mayMove = (pile) => readMove(tableauOf('pileon', {}, [pile]), 't1-t2').ok;
  expect([mayMove('?5C ?5D ?5H 5S'), mayMove('5C 5D 5H 5S')]).toEqual([true, false]);
});

test('a pile emptied by a pair refills face up from under its partner', () => {
  const position = tableauOf('patient-pairs', { refill: { from: ['right'] } }, [
    '5C',
    '?2D ?9H 5S',
  ]);
  unwrap(playLine(position, ['t1+t2']));
  expect(['t1', 't2'].map((name) => pileNamed(position, name))).toEqual(['9H', '2D']);
});
