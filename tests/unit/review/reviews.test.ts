import { expect, test } from 'vitest';
import { positionAt } from '#shared/review/line';
import { isWhole } from '#shared/review/review';
import { spellDeal } from '#shared/rules/deal-cards';
import { midGameDeal } from '#shared/rules/mid-game';
import { EXTRA_PROOFS_FILE, readProofs } from '../../../build/daily/proofs';
import { dailyKey } from '../../../src-main/services/table/slot';
import { lineOf } from '../../support/planted';
import { startServices } from '../../support/services';
import { startWorker } from '../../support/solver-here';

/** The third loses, and the fourth leaves no move. */
const FILLING_THE_CELLS = ['t2-c1', 't2-c2', 't2-c3', 't2-c4'];

async function after(moves, deal = { game: 'freecell', deal: 1 }) {
  const app = startServices({ host: { startWorker } });
  await app.call('changeSettings', { autoMove: 'off' });
  await app.call('newDeal', deal);
  await app.play(...moves);
  return app;
}

async function reviewOf(app, past?) {
  const opened = await app.call('openReview', { past });
  let review;
  do review = await app.call('continueReview', { id: opened.game.id });
  while (!isWhole(review));
  return { ...opened, review };
}

const latest = async (app) => (await app.call('history', { page: 0 })).games[0];

test('a review at a dead end, and tries in it, leave the game and its record as they were', async () => {
  const app = await after(FILLING_THE_CELLS);
  const before = await app.view();
  const { game, review } = await reviewOf(app);
  expect(review.mistakes).toMatchObject([{ at: 2, mark: 'blunder', isProven: true }]);
  const tryAt = (at, move) => app.services.dispatch('judgeTry', { id: game.id, at, moves: [move] });
  expect((await tryAt(2, 'c1-t2')).value).toBe('found');
  expect((await tryAt(2, 't2-c4')).value).toBe('missed');
  expect((await tryAt(2, 't1-f1')).ok).toBe(false);
  expect((await tryAt(1, 't3-c2')).error).toMatch(/no mistake/);
  expect(await app.view()).toEqual(before);
  await app.call('newDeal', {});
  expect(await latest(app)).toMatchObject({ won: false, assisted: false, hints: 0, undos: 0 });
});

test('playing on after a review counts one hint, also after a restart of the app', async () => {
  const first = await after(FILLING_THE_CELLS);
  expect((await first.call('openReview', {})).countsAsHint).toBe(true);
  await first.call('openReview', {});
  const app = first.reopen();
  for (let undo = 0; undo < 2; undo++) await app.call('undo');
  expect(await app.play('c1-t2', 't1-c1')).toMatchObject({ hints: 1, assisted: false });
});

test('where hidden cards lost a deal is withheld for as long as it is on the table', async () => {
  const app = await after(Array(4).fill('s'), { game: 'klondike-vegas', deal: 37 });
  const withheld = { deal: 'winnable', end: 'unknown', lostAt: null };
  expect((await reviewOf(app)).review.hindsight).toEqual(withheld);
  await app.call('restart');
  const past = await latest(app);
  expect(await app.call('openReview', { past })).toMatchObject({
    countsAsHint: true,
    kept: { hindsight: withheld },
  });
  await app.call('switchGame', { game: 'golf' });
  expect((await app.call('openReview', { past })).kept.hindsight).toEqual(withheld);
  await app.call('newDeal', { game: 'klondike-vegas', deal: 38 });
  expect((await app.call('openReview', { past })).kept.hindsight).toMatchObject({ lostAt: 3 });
});

test('a review is kept, counts in the statistics, goes through a backup and is reset', async () => {
  const app = await after(FILLING_THE_CELLS);
  await app.call('newDeal', { deal: 2 });
  const past = await latest(app);
  const { review } = await reviewOf(app, past);
  const counted = [{ endedAt: past.endedAt, accuracy: review.accuracy }];
  const other = startServices();
  const { text } = await app.call('exportBackup');
  await other.call('importBackup', { text, withSettings: false });
  for (const each of [app.reopen(), other]) {
    expect((await each.call('openReview', { past })).kept).toEqual(review);
    expect(await each.call('accuracy', { scope: 'standard' })).toEqual(counted);
    expect(await each.call('accuracy', { scope: { variant: 'golf' } })).toEqual([]);
  }
  await other.call('resetStatistics', {});
  expect(JSON.parse((await other.call('exportBackup')).text).content.reviews).toEqual([]);
});

test('a review that has no record is reset with everything else', async () => {
  const app = await after(FILLING_THE_CELLS);
  await reviewOf(app);
  await app.call('resetStatistics', {});
  expect((await app.call('openReview', {})).kept).toBeNull();
});

test('a kept review is not used for other moves, and a paused game has none', async () => {
  const app = await after(FILLING_THE_CELLS);
  await reviewOf(app);
  await app.call('undo');
  await app.play('t3-c4');
  expect((await app.call('openReview', {})).kept).toBeNull();
  await app.call('setPaused', { paused: true });
  expect((await app.services.dispatch('openReview', {})).error).toMatch(/paused/);
});

test('a review counts as a hint in a game that Undo brings back from behind a new deal', async () => {
  const app = await after(FILLING_THE_CELLS.slice(0, 2));
  await app.call('newDeal', { deal: 2 });
  expect((await app.call('openReview', { past: await latest(app) })).countsAsHint).toBe(false);
  await app.call('undo');
  expect(await app.play('c1-t2')).toMatchObject({ deal: 1, hints: 1 });
});

test.each([
  ['quick', 'freecell'],
  ['hard', 'whitehorse'],
])('a %s challenge is reviewed, with no look at hidden cards', async (tier, variant) => {
  const app = startServices({ host: { startWorker } });
  const { view } = await app.call('playDaily', { date: '2026-01-01', tier });
  await app.play(view.moves[0].move);
  const { game, extra, review } = await reviewOf(app);
  expect([game.variant, game.won, extra.tier]).toEqual([variant, false, tier]);
  expect(review.chances[0]).toBeGreaterThan(0);
  expect(review.hindsight.deal).toBe(tier === 'quick' ? 'winnable' : 'unknown');
});

test('a goal that is met is reviewed as a win, though the game is not won', async () => {
  const app = startServices({ host: { startWorker } });
  const date = '2026-01-01';
  await app.call('changeSettings', { autoMove: 'off' });
  await app.call('playDaily', { date, tier: 'quick' });
  await app.play(...readProofs(EXTRA_PROOFS_FILE).get(dailyKey(date, 'quick')));
  const { game, extra, review } = await reviewOf(app);
  expect([game.won, extra.progress.state, review.accuracy]).toEqual([false, 'met', 100]);
});

test("a board that was brought, and a game of one's own, are reviewed like any other", async () => {
  const app = await after(FILLING_THE_CELLS.slice(0, 2));
  const line = lineOf('freecell', 1, 't2-c1 t2-c2');
  const cards = spellDeal(line.ruleset, midGameDeal(positionAt(line)));
  await app.call('bringDeal', { game: 'freecell', houseRules: {}, cards, moves: [] });
  await app.play('t2-c3');
  expect((await reviewOf(app)).review.chances).toEqual([1, 0]);

  const rules = { ...line.ruleset.rules, cells: { count: 3 } };
  await app.call('newDeal', {
    game: await app.call('saveOwnGame', { name: 'Three', rules }),
    deal: 1,
  });
  await app.play('t2-c1', 't2-c2', 't2-c3');
  expect((await reviewOf(app)).review.chances.at(-1)).toBe(0);
});
