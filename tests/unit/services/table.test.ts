import { describe, expect, test, vi } from 'vitest';
import { startServices } from '../../support/services';
import { cardsHome, klondike } from './players';

test('the first launch deals Klondike, and the second shows the same cards', async () => {
  const app = startServices();
  const first = await app.view();
  expect(first).toMatchObject({ game: 'klondike', moveCount: 0, canUndo: false });
  expect(await app.reopen().view()).toEqual(first);
});

test('a refused move says why and changes nothing', async () => {
  const app = await klondike();
  expect(await app.services.dispatch('play', { move: 't7-t1:3' })).toEqual({
    ok: false,
    error: 'Face-down cards cannot be moved.',
  });
  expect(await app.view()).toEqual(app.opening);
});

describe('auto-move', () => {
  test('one undo takes back a move with its auto-moves, and nothing fires again', async () => {
    const app = await klondike({ autoMove: 'safe' });
    const { steps, view } = await app.call('play', { move: 't1-t6' });
    expect(steps.slice(0, 2)).toMatchObject([
      { move: 't1-t6', automatic: false },
      { move: 't2-f1', automatic: true },
    ]);
    expect((await app.call('undo')).view.piles).toEqual(app.opening.piles);
    expect((await app.call('redo')).view.piles).toEqual(view.piles);
  });

  test('turning it on acts at once', async () => {
    const app = await klondike();
    expect(cardsHome(await app.play('t1-t6'))).toBe(0);
    await app.call('changeSettings', { autoMove: 'safe' });
    expect(cardsHome(app.events.findLast(({ name }) => name === 'table').payload.view)).toBe(1);
  });
});

describe('reopening', () => {
  test('shows the same game with its clock, score, undo and redo', async () => {
    const app = await klondike();
    await app.play('t2-f1');
    app.clock.now += 7000;
    const furthest = await app.play('s', 's');
    const left = (await app.call('undo')).view;
    expect(left).toMatchObject({ elapsedMs: 7000, score: 15, canUndo: true, canRedo: true });

    const again = app.reopen();
    expect(await again.view()).toEqual(left);
    expect((await again.call('redo')).view).toEqual({ ...furthest, undos: 1 });
  });

  test('with the same deal asked for resumes it', async () => {
    const app = await klondike();
    await app.play('s');
    const again = app.reopen();
    again.services.launch({ game: 'klondike', deal: 1 });
    expect((await again.view()).moveCount).toBe(1);
  });

  test('each game keeps its own game in progress', async () => {
    const app = await klondike();
    const left = await app.play('s');
    await app.call('switchGame', { game: 'spider' });
    await app.play('s');
    const again = app.reopen();
    expect((await again.view()).game).toBe('spider');
    expect((await again.call('library')).inProgress).toEqual(['spider', 'klondike']);
    expect((await again.call('switchGame', { game: 'klondike' })).view).toEqual(left);
  });

  test('restart gives the same cards, however often', async () => {
    let app = await klondike();
    const { opening } = app;
    for (let round = 0; round < 2; round++) {
      await app.play('s');
      app = app.reopen();
      expect((await app.call('restart')).view.piles).toEqual(opening.piles);
    }
  });
});

describe.each(['restart', 'newDeal'])('%s', (slip) => {
  test('can be undone, even twice over and after closing', async () => {
    const app = await klondike();
    const left = await app.play('s', 't2-f1');
    await app.call(slip, slip === 'newDeal' ? {} : undefined);
    await app.call(slip, slip === 'newDeal' ? {} : undefined);
    const again = app.reopen();
    await again.view();
    expect((await again.call('undo')).view).toEqual(left);
  });

  test('is final once a move is made, so that undoing too far loses nothing', async () => {
    const app = await klondike();
    await app.play('s');
    await app.call(slip, slip === 'newDeal' ? {} : undefined);
    await app.play('s');
    expect((await app.call('undo')).view).toMatchObject({ canUndo: false, canRedo: true });
  });
});

describe('the clock', () => {
  test('starts at the first move, and stands still when paused, hidden or asleep', async () => {
    const app = await klondike();
    const elapsedAfter = async (ms) => {
      app.clock.now += ms;
      return (await app.call('setPaused', { paused: false })).view.elapsedMs;
    };
    expect(await elapsedAfter(5000)).toBe(0);
    await app.play('s');
    expect(await elapsedAfter(1000)).toBe(1000);
    await app.call('setPaused', { paused: true });
    expect(await elapsedAfter(5000)).toBe(1000);
    await app.call('setVisible', { visible: false });
    expect(await elapsedAfter(5000)).toBe(1000);
    await app.call('setVisible', { visible: true });
    expect(await elapsedAfter(-3_600_000)).toBe(1000);
    expect(await elapsedAfter(500)).toBe(1500);
    expect(await elapsedAfter(8 * 3_600_000)).toBe(1500);
  });

  test('is saved while the player thinks', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const app = await klondike();
    await app.play('s');
    app.clock.now += 10_000;
    vi.advanceTimersByTime(10_000);
    vi.useRealTimers();
    await app.services.saved();
    expect((await app.reopen().view()).elapsedMs).toBe(10_000);
  });

  test('a pause blocks every kind of move', async () => {
    const app = await klondike();
    await app.play('s', 's');
    await app.call('undo');
    await app.call('setPaused', { paused: true });
    const tries = [['play', { move: 's' }], ['tap', { card: 2 }], ['undo'], ['redo'], ['finish']];
    for (const [name, argument] of tries) {
      expect((await app.services.dispatch(name, argument)).error).toBe('The game is paused.');
    }
  });
});

test('Vegas money follows the cards that are home', async () => {
  const app = await klondike();
  expect((await app.call('newDeal', { game: 'klondike-vegas', deal: 1 })).view.score).toBe(-52);
  expect((await app.play('t2-f1', 'f1-f2', 'f2-f3')).score).toBe(-47);
  for (let undo = 0; undo < 3; undo++) await app.call('undo');
  expect((await app.view()).score).toBe(-52);
});

describe('house rules', () => {
  test('change the draw and the passes, and hold for the next deal', async () => {
    const app = await klondike();
    const houseRules = { draw: 3, passes: 2 };
    await app.call('newDeal', { houseRules });
    const view = await app.play(...Array(17).fill('s'));
    expect(view.passesLeft).toBe(0);
    expect((await app.services.dispatch('play', { move: 's' })).error).toMatch(/no passes/);
    expect((await app.reopen().call('newDeal', {})).view.houseRules).toEqual(houseRules);
  });

  test('that repeat the published rules are none, and need a waste', async () => {
    const app = await klondike();
    expect((await app.call('newDeal', { houseRules: { draw: 1 } })).view.houseRules).toEqual({});
    const refused = await app.services.dispatch('newDeal', {
      game: 'yukon',
      houseRules: { draw: 3 },
    });
    expect(refused.error).toBe('Yukon has no waste, so it has no house rules.');
  });
});

test('a dead end is announced, and undo leaves it', async () => {
  const app = await klondike();
  let { view } = await app.call('newDeal', { game: 'golf', deal: 1 });
  while (view.moves.length > 0) view = await app.play(view.moves.at(-1).move);
  expect(view.status).toBe('stuck');
  expect((await app.call('undo')).view.status).toBe('playing');
});

test.each([
  ['nonsense', undefined, 'There is no such call.'],
  ['constructor', undefined, 'There is no such call.'],
  ['play', { move: 7 }, 'Bad call to play: "move": expected string, received number.'],
  ['switchGame', { game: '../x' }, 'There is no game with the id "../x".'],
  ['tap', { card: 200 }, 'That card is not on the table.'],
])('a bad call to %s names its fault', async (name, argument, error) => {
  expect(await startServices().services.dispatch(name, argument)).toEqual({ ok: false, error });
});
