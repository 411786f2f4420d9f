import { describe, expect, test } from 'vitest';
import { cardsHome, gamesPlayed, klondike } from './players';

const choose = (app, autoMove) => app.call('changeSettings', { autoMove });

test.each([
  ['restart', undefined],
  ['newDeal', { deal: 1 }],
])('cards that it sends home after %s do not begin the game', async (call, argument) => {
  const app = await klondike();
  const left = await app.play('s');
  await app.call(call, argument);
  await choose(app, 'always');
  const again = app.reopen();
  const view = await again.view();
  expect([cardsHome(view), view.clockRunning]).toEqual([1, false]);
  await again.call('undo');
  expect((await again.call('undo')).view).toEqual(left);
  expect(await gamesPlayed(again)).toBe(0);
});

test('a deal in which only it has moved is left without a loss', async () => {
  const app = await klondike();
  await choose(app, 'always');
  await app.call('newDeal', {});
  expect(await gamesPlayed(app)).toBe(0);
});

test('it leaves the moves under Redo, and acts with the next move', async () => {
  const app = await klondike();
  const furthest = await app.play(...Array(15).fill('s'));
  for (let turn = 0; turn < 15; turn++) await app.call('undo');
  await choose(app, 'always');
  for (let turn = 0; turn < 15; turn++) await app.call('redo');
  expect(await app.view()).toEqual({ ...furthest, undos: 15 });
  expect(cardsHome(await app.play('s'))).toBeGreaterThan(0);
});

describe('a pause', () => {
  async function paused() {
    const app = await klondike();
    await app.play('s');
    app.clock.now += 3000;
    await app.call('setPaused', { paused: true });
    return app;
  }

  test.each([{}, { game: 'klondike' }, { game: 'klondike', deal: 1 }])(
    'outlasts closing, and opening with %o',
    async (request) => {
      const app = await paused();
      await app.services.close();
      const again = app.reopen();
      again.services.launch(request);
      await again.view();
      again.clock.now += 5000;
      expect(await again.view()).toMatchObject({
        paused: true,
        clockRunning: false,
        elapsedMs: 3000,
      });
      expect((await again.call('setPaused', { paused: false })).view.clockRunning).toBe(true);
    },
  );

  test('puts off what is chosen during it until play resumes, even after closing', async () => {
    const app = await paused();
    await choose(app, 'always');
    const again = app.reopen();
    expect(cardsHome(await again.view())).toBe(0);
    const { cause, steps, view } = await again.call('setPaused', { paused: false });
    expect({ cause, paused: view.paused }).toEqual({ cause: 'move', paused: false });
    expect(steps[0]).toMatchObject({ move: 't2-f1', automatic: true });
  });

  test('moves nothing by itself', async () => {
    const app = await klondike({ autoMove: 'always' });
    await app.call('setPaused', { paused: true });
    expect(cardsHome((await app.call('setPaused', { paused: false })).view)).toBe(0);
  });
});
