import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../build/driver/scratch';
import { startServices } from '../../support/services';

const SAVE = 'tests/fixtures/first-revision/cruel.json';
const cardsIn = ({ piles }) => piles.flatMap(({ cards }) => cards).length;

test('a redeal after an ace is taken back keeps every card, and a save that lost one still opens', async () => {
  const { deal, turns } = JSON.parse(readFileSync(SAVE, 'utf8')).content.current;
  const folder = scratchFolder();
  mkdirSync(join(folder, 'games'));
  copyFileSync(SAVE, join(folder, 'games', 'cruel.json'));
  const app = startServices({ folder });
  const { view } = await app.call('switchGame', { game: 'cruel' });
  expect([view.deal, view.moveCount, cardsIn(view)]).toEqual([deal, turns.length, 51]);

  await app.call('changeSettings', { autoMove: 'off' });
  await app.call('newDeal', { deal });
  expect(cardsIn(await app.play(...turns.slice(0, 2)))).toBe(52);
});
