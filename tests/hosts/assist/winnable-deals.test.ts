import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GRADES } from '#shared/play/grades';
import { knownWinnableDeals } from '#shared/survey/win-share';
import { openAssisted, store, stored, UNWINNABLE, until } from '../../support/assisted-services';
import { scratchFolder } from '../../../build/driver/scratch';

const FIXTURE = new URL('../../fixtures/winnable-deals/version-1.json', import.meta.url);
const reserve = () => JSON.parse(readFileSync(FIXTURE, 'utf8')).content;
const readyDeal = (grade) => reserve().ready.find((proven) => proven.grade === grade);

function openWith(content, deals, game = 'klondike-draw-3', deal = 31) {
  const folder = scratchFolder();
  store(folder, `deals/${game}`, content);
  return openAssisted({ game, deal, folder, settings: { deals, autoMove: 'off' } });
}

test.each(['easy', 'medium', 'hard'])('a stored %s deal is dealt, with its win', async (grade) => {
  const app = await openWith(reserve(), grade);
  const { view } = await app.call('newDeal', {});
  expect(view.deal).toBe(readyDeal(grade).deal);
  expect(await app.proof()).toEqual({ verdict: 'winnable', grade });
  expect(await app.view()).toMatchObject({ assisted: false });
  const { moves } = await app.call('findSolution');
  expect(moves.join(' ')).toBe(readyDeal(grade).line);
});

test('a deal is dealt once, and keeps its proof through a restart of the app', async () => {
  const app = await openWith(reserve(), 'winnable');
  const first = (await app.call('newDeal', {})).view.deal;
  const second = (await app.call('newDeal', {})).view.deal;
  expect([first, second]).toEqual(
    reserve()
      .ready.slice(0, 2)
      .map(({ deal }) => deal),
  );
  await app.services.close();
  const reopened = await openAssisted({ folder: app.folder });
  expect(await reopened.proof(() => true)).toMatchObject({ verdict: 'winnable' });
});

test('where the grade asked for is not ready, the nearest stands in under its own name', async () => {
  const ready = [readyDeal('hard'), readyDeal('medium')];
  const app = await openWith({ ...reserve(), ready }, 'easy');
  await app.call('newDeal', {});
  expect(await app.proof()).toEqual({ verdict: 'winnable', grade: 'medium' });
});

test('a stored deal whose line does not win is never dealt', async () => {
  const [spoilt, sound] = reserve().ready;
  spoilt.line = spoilt.line.split(' ').slice(0, -1).join(' ');
  const app = await openWith({ ...reserve(), ready: [spoilt, sound] }, 'winnable');
  expect((await app.call('newDeal', {})).view.deal).toBe(sound.deal);
});

test("a game's first deal is one that the survey won, and is graded at the table", async () => {
  const app = await openAssisted({ ...UNWINNABLE, settings: { deals: 'winnable' } });
  const { view } = await app.call('switchGame', { game: 'trigon' });
  expect(view.deal).toBe(knownWinnableDeals('trigon')[0]);
  expect(await app.proof(() => true)).toEqual({ verdict: 'winnable', grade: null });
  expect(GRADES).toContain((await app.proof(({ grade }) => grade)).grade);
});

test('with none ready the deal is told for what it is, and the next one is winnable', async () => {
  const app = await openWith({ ...reserve(), ready: [], surveyedUsed: 1000 }, 'winnable');
  expect(await app.proof(({ supply }) => supply === 'ready')).toEqual({
    verdict: 'unwinnable',
    supply: 'ready',
  });
  const { view } = await app.call('newDeal', {});
  const proven = stored(app.folder, 'deals/klondike-draw-3').dealt.at(-1);
  expect(proven.deal).toBe(view.deal);
  expect(await app.play(...proven.line.split(' '))).toMatchObject({ status: 'won' });
});

test('house rules have deals of their own', async () => {
  const app = await openWith(reserve(), 'winnable');
  const { view } = await app.call('newDeal', { houseRules: { draw: 2 } });
  expect(reserve().ready.map(({ deal }) => deal)).not.toContain(view.deal);
  await until(() => app.jobs.some(({ rules }) => rules.stock.draw === 2));
});

test('a game in which the search has found nothing says so', async () => {
  const givenUp = { ready: [], dealt: [], surveyedUsed: 1000, fruitlessMs: { winnable: 45_000 } };
  // A deal that the survey will never reach.
  const app = await openWith(givenUp, 'winnable', 'double-klondike-deep', 1_000_031);
  expect(await app.proof(() => true)).toMatchObject({ supply: 'none' });
});

test('random deals carry no mark and cost no search', async () => {
  const app = await openAssisted(UNWINNABLE);
  await app.call('newDeal', {});
  await new Promise(setImmediate);
  expect(await app.call('assistance')).toMatchObject({ proof: null });
  expect(app.workers).toEqual([]);
});
