import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../build/driver/scratch';
import { given } from '../../support/given';
import { startServices } from '../../support/services';

const SAVES = 'tests/fixtures/first-revision';

async function openOldSave(game) {
  const folder = scratchFolder();
  cpSync(SAVES, folder, { recursive: true });
  const app = startServices({ folder });
  await app.call('open');
  return { app, view: (await app.call('switchGame', { game })).view };
}

test('Queen of Italy keeps the first card of each foundation', () => {
  given('queen-of-italy', { base: '6', f1: '6S', f2: '6H 7C', t1: '7D', t2: '8D' })
    .refuses({ 'f1-t1': 'starter-stays', 'f1-t3': 'starter-stays' })
    .allows('f2-t2');
});

test('Windmill keeps its centre ace, but not a corner’s king', () => {
  given('windmill', { f1: 'AC', f2: 'KD..2D' }).refuses({ 'f1-f2': 'dealt-card-stays' });
  given('windmill', { f1: 'AC..QC', f2: 'KD' }).allows('f2-f1', 'f1-f2');
});

// Release 0.1.0 saved these, each just after a move that the correction forbids.
test.each([
  ['queen-of-italy', 4, 2],
  ['windmill', 1, 73],
])('%s, saved under the old rule, opens and plays on', async (game, deal, moveCount) => {
  const { app, view } = await openOldSave(game);
  expect(view).toMatchObject({ deal, revision: 1, moveCount });
  expect(view.piles.find(({ name }) => name === 'f1').cards).toEqual([]);
  expect((await app.play('s')).moveCount).toBe(moveCount + 1);
  expect((await app.call('newDeal', {})).view.revision).toBe(2);
});

test("Cruel's redeal after an ace is taken back keeps every card, and a save that lost one opens", async () => {
  const cardsIn = ({ piles }) => piles.flatMap(({ cards }) => cards).length;
  const { deal, turns } = JSON.parse(readFileSync(`${SAVES}/games/cruel.json`, 'utf8')).content
    .current;
  const { app, view } = await openOldSave('cruel');
  expect([view.deal, view.moveCount, cardsIn(view)]).toEqual([deal, turns.length, 51]);

  await app.call('changeSettings', { autoMove: 'off' });
  await app.call('newDeal', { deal });
  expect(cardsIn(await app.play(...turns.slice(0, 2)))).toBe(52);
});
