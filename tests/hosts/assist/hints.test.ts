import { expect, test } from 'vitest';
import { scratchFolder } from '../../../build/driver/scratch';
import {
  brokenWorker,
  DEAD_STOCK,
  openAssisted,
  store,
  stored,
  until,
} from '../../support/assisted-services';

const KLONDIKE = { game: 'klondike', deal: 2 };

test('play starts no thread, and a hint is a legal move that leaves the game unassisted', async () => {
  const app = await openAssisted(KLONDIKE);
  await app.play('s');
  await new Promise(setImmediate);
  expect(app.workers).toEqual([]);
  const { move, reason } = await app.call('hint');
  expect(reason).toMatch(/\w+ \w+/);
  expect(await app.play(move)).toMatchObject({ assisted: false });
});

test('a hint that a move has overtaken is dropped', async () => {
  const app = await openAssisted(KLONDIKE);
  const hint = app.call('hint');
  await app.play('s');
  expect(await hint).toEqual({ kind: 'dropped' });
  expect(await app.call('hint')).toMatchObject({ kind: 'move' });
});

test('hints give up on a dead stock after one pass, and the dead end is declared', async () => {
  const app = await openAssisted(DEAD_STOCK);
  const followed = [];
  for (let hint; (hint = await app.call('hint')).kind === 'move' && followed.length < 30;) {
    followed.push(hint.move);
    await app.play(hint.move);
  }
  expect(followed).toEqual(Array(8).fill('s'));
  expect(await app.view()).toMatchObject({ status: 'stuck' });
});

test('reshuffling the unseen cards leaves the hint as it was', async () => {
  const app = await openAssisted(KLONDIKE);
  const { current } = stored(app.folder, 'games/klondike');
  const { tableau, stock } = current.cards;
  const unseen = [...tableau.flatMap((pile) => pile.slice(0, -1)), ...stock].reverse();
  const cards = {
    tableau: tableau.map((pile) => [...unseen.splice(0, pile.length - 1), pile.at(-1)]),
    stock: unseen,
  };
  const folder = scratchFolder();
  store(folder, 'games/klondike', { current: { ...current, cards } });
  const reshuffled = await openAssisted({ ...KLONDIKE, folder });
  expect(await reshuffled.call('hint')).toEqual(await app.call('hint'));
  expect(await reshuffled.call('nextHint')).toEqual(await app.call('nextHint'));
  expect(reshuffled.jobs[0].deal).not.toEqual(app.jobs[0].deal);
});

test('a hint comes while a long search for deals is still going', async () => {
  const app = await openAssisted({ game: 'spider', deal: 1, settings: { deals: 'easy' } });
  await until(() => app.jobs.length > 0);
  expect(await app.call('hint')).toMatchObject({ kind: 'move' });
  await until(() => app.jobs.length > 2);
  expect(app.jobs.slice(0, 3).map(({ kind }) => kind)).toEqual(['grade', 'hint', 'grade']);
  expect(app.jobs[2]).toBe(app.jobs[0]);
  await app.services.close();
  expect(app.workers.filter(({ threadId }) => threadId !== -1)).toEqual([]);
});

test('a solver that cannot run says so, and play goes on', async () => {
  const app = await openAssisted({ ...KLONDIKE, start: brokenWorker });
  await expect(app.call('hint')).rejects.toThrow('The solver stopped without an answer. No solver');
  expect(await app.play('s')).toMatchObject({ status: 'playing' });
});

test.each(['hint', 'takeMeBack', 'findSolution', 'playSolutionMove'])(
  'a paused game refuses %s',
  async (name) => {
    const app = await openAssisted(KLONDIKE);
    await app.call('setPaused', { paused: true });
    await expect(app.call(name)).rejects.toThrow('The game is paused.');
  },
);

test('a hint to draw on takes one call and one undo, and counts once', async () => {
  const app = await openAssisted({ ...DEAD_STOCK, settings: { animationSpeed: 'instant' } });
  expect(await app.call('hint')).toMatchObject({ moves: ['s'], drawsOn: true });
  await app.call('playHint');
  await until(async () => (await app.view()).moveCount === 8);
  expect(stored(app.folder, 'games/klondike-draw-3').current.origins).toEqual(['hhhhhhhh']);
  expect((await app.call('undo')).view).toMatchObject({ moveCount: 0, hints: 1, undos: 1 });
  await expect(app.call('playHint')).rejects.toThrow('The cards have moved since that hint.');
});

test.each([['stopAsking'], ['setPaused', { paused: true }], ['undo']])(
  '%s ends a run of draws',
  async (name, argument?) => {
    const app = await openAssisted({ ...DEAD_STOCK, settings: { animationSpeed: 'instant' } });
    await app.call('hint');
    await Promise.all([app.call('playHint'), app.call(name, argument)]);
    await new Promise((resolve) => setTimeout(resolve, 400));
    expect((await app.view()).moveCount).toBe(name === 'undo' ? 0 : 1);
  },
);

test('why a move is put off is said once', async () => {
  const app = await openAssisted({ game: 'klondike', deal: 11168857 });
  let hint = await app.call('hint');
  while (!hint.putOff) hint = await app.play(hint.move).then(() => app.call('hint'));
  expect(await app.call('hint')).toEqual({ ...hint, putOff: undefined });
});

test('Hint again goes through other moves and back to the best, and counts once', async () => {
  const app = await openAssisted({ game: 'yukon', deal: 1 });
  const best = await app.call('hint');
  const others = [await app.call('nextHint')];
  while (others.at(-1).rank.place > 1) others.push(await app.call('nextHint'));
  expect(others.at(-1)).toMatchObject({ move: best.move, reason: best.reason });
  expect(others.length).toBeGreaterThan(1);
  expect(new Set(others.map(({ move }) => move)).size).toBe(others.length);
  const { move } = await app.call('nextHint');
  expect((await app.call('playHint')).steps[0].move).toBe(move);
  expect(await app.view()).toMatchObject({ hints: 1, assisted: false });
});
