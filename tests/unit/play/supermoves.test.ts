import { expect, test } from 'vitest';
import { idOf } from '#shared/cards/card';
import { movesForDrag, movesForTap, supermoves } from '#shared/play/supermoves';
import { playLine } from '#shared/rules/read-move';
import { arrange, spell } from '../../support/arrange';
import { pileNamed } from '../../support/random-play';
import { startServices } from '../../support/services';

/** Forty and Eight with these piles, and a king in each of the others. */
const table = (piles, game = 'forty-and-eight', count = 8) =>
  arrange(game, {
    ...Object.fromEntries(Array.from({ length: count }, (_, pile) => [`t${pile + 1}`, 'KC'])),
    ...piles,
  });
const dragged = (position, move) => {
  const moves = movesForDrag(position, move);
  return moves.ok ? spell(position, moves.value).join(' ') : undefined;
};

test('a run goes through an empty pile as the single moves that the rules allow', () => {
  const position = table({ t1: 'KD QD 8S 7S', t2: 'KH 9S', t3: '' });
  expect(playLine(position, ['t1-t2:2']).ok).toBe(false);
  expect(dragged(position, 't1-t2:2')).toBe('t1-t3 t1-t2 t3-t2');
  const tapped = movesForTap(position, idOf(position.fromTop(0, 2)));
  expect(spell(position, tapped.value)).toEqual(['t1-t3', 't1-t2', 't3-t2']);
  expect(dragged(position, 't1-t3:2')).toBeUndefined();
  expect(dragged(position, 't1-t4:2')).toBeUndefined();
});

test.each([0, 1, 2, 3])(
  '%i empty piles carry a run of two to that power, and no more',
  (spaces) => {
    const empty = Object.fromEntries(['t6', 't7', 't8'].slice(0, spaces).map((name) => [name, '']));
    for (const count of [2 ** spaces, 2 ** spaces + 1]) {
      const run = `QS..${'A23456789TJQ'[12 - count]}S`;
      const position = table({ t1: `2H ${run}`, t2: 'KS', ...empty });
      const line = dragged(position, count > 1 ? `t1-t2:${count}` : 't1-t2');
      expect(line !== undefined).toBe(count === 2 ** spaces);
      if (!line) continue;
      expect(playLine(position, line.split(' ')).ok).toBe(true);
      expect([pileNamed(position, 't1'), position.height(1)]).toEqual(['2H', count + 1]);
    }
  },
);

test('no run goes through a pile that would not take its cards', () => {
  const piles = { t1: '8S 7S', t2: '9S', t3: '' };
  expect(supermoves(table(piles, 'fan', 18))).toEqual([]);
  expect(supermoves(table(piles))).toHaveLength(1);
});

test('the table makes it one turn, which one undo takes back and a restart keeps', async () => {
  const app = startServices();
  await app.call('changeSettings', { autoMove: 'off' });
  let { view } = await app.call('newDeal', { game: 'cascade', deal: 1 });
  for (let deal = 2; view.supermoves.length === 0; deal++) {
    ({ view } = await app.call('newDeal', { game: 'cascade', deal }));
  }
  const [{ move, count }] = view.supermoves;
  const carried = await app.call('play', { move });
  expect(carried.steps.map(({ automatic }) => automatic)).toEqual(Array(2 * count - 1).fill(false));
  const later = app.reopen();
  expect((await later.view()).piles).toEqual(carried.view.piles);
  expect((await later.call('undo')).view.piles).toEqual(view.piles);
});
