import { expect, test } from 'vitest';
import {
  brokenWorker,
  LOST_BY_FOURTH_DRAW,
  openAssisted,
  UNWINNABLE,
} from '../../support/assisted-services';

const BY_HAND = { autoMove: 'off' };
const WATCHED = { ...BY_HAND, showOutlook: true };

test('the outlook turns at the losing move and back at its undo, and marks the game', async () => {
  const app = await openAssisted({ ...LOST_BY_FOURTH_DRAW, settings: WATCHED });
  const outlooks = [await app.outlook()];
  for (let draw = 0; draw < 5; draw++) {
    await app.play('s');
    outlooks.push(await app.outlook());
  }
  expect(outlooks).toEqual(['yes', 'yes', 'yes', 'yes', 'no', 'no']);
  const searches = app.jobs.length;
  await app.call('undo');
  await app.call('undo');
  expect(await app.outlook()).toBe('yes');
  expect(app.jobs).toHaveLength(searches);
  expect(await app.reopen().view()).toMatchObject({ assisted: true });
});

test('the outlook needs no search while the player follows a known win', async () => {
  const app = await openAssisted({ game: 'klondike', deal: 2, settings: WATCHED });
  await app.outlook();
  const { moves } = await app.call('findSolution');
  for (const move of moves.slice(0, 20)) {
    await app.play(move);
    expect(await app.outlook()).toBe('yes');
  }
  expect(app.jobs).toHaveLength(1);
});

test('a search that ends without a proof says unknown, and marks nothing', async () => {
  const app = await openAssisted({ ...UNWINNABLE, settings: WATCHED, start: brokenWorker });
  expect(await app.outlook()).toBe('unknown');
  expect(await app.view()).toMatchObject({ assisted: false });
});

test('the outlook waits to be asked in a daily, and in a game begun without it', async () => {
  const app = await openAssisted({ ...LOST_BY_FOURTH_DRAW, settings: BY_HAND });
  await app.play('s');
  await app.call('newDeal', { game: 'klondike', deal: 2 });
  await app.call('changeSettings', WATCHED);
  expect(await app.outlook()).toBe('yes');

  for (const [name, argument] of [
    ['switchGame', { game: LOST_BY_FOURTH_DRAW.game }],
    ['playDaily', { date: '2026-01-01' }],
  ]) {
    await app.call(name, argument);
    expect(await app.outlook()).toBe('withheld');
    expect(await app.view()).toMatchObject({ assisted: false });
    await app.call('allowOutlook');
    expect(await app.outlook()).toBe('yes');
    expect(await app.view()).toMatchObject({ assisted: true });
  }
});

test('the mark stays when the same number is dealt again, and goes with another', async () => {
  const app = await openAssisted({ ...LOST_BY_FOURTH_DRAW, settings: BY_HAND });
  await app.call('findSolution');
  expect((await app.call('newDeal', LOST_BY_FOURTH_DRAW)).view.assisted).toBe(true);
  expect((await app.call('newDeal', UNWINNABLE)).view.assisted).toBe(false);
});

test('turning the outlook off takes the mark away, and searches no more', async () => {
  const app = await openAssisted({ ...LOST_BY_FOURTH_DRAW, settings: WATCHED });
  await app.outlook();
  await app.call('changeSettings', { showOutlook: false });
  await app.play('s', 's', 's', 's');
  await new Promise(setImmediate);
  expect(app.events.at(-1)).toMatchObject({ name: 'assistance', payload: { outlook: null } });
  expect(app.jobs).toHaveLength(1);
});

test('the way back stops before the losing move, names it and keeps redo', async () => {
  const app = await openAssisted({ ...LOST_BY_FOURTH_DRAW, settings: BY_HAND });
  const lost = await app.play(...Array(9).fill('s'));
  expect(await app.call('takeMeBack')).toEqual({
    kind: 'rewound',
    movesBack: 6,
    lostBy: { move: 's', blame: 'move' },
  });
  const { kind, better } = await app.call('explainLoss');
  expect(kind).toBe('explained');
  expect((await app.view()).moves.map(({ move }) => move).filter((move) => move !== 's')).toContain(
    better,
  );
  expect(await app.reopen().view()).toMatchObject({ moveCount: 3, assisted: true });
  expect(await app.call('takeMeBack')).toEqual({ kind: 'still-winnable' });
  for (let redo = 0; redo < 6; redo++) await app.call('redo');
  expect((await app.view()).piles).toEqual(lost.piles);
});

test('a deal that was lost from the start is left as it is', async () => {
  const app = await openAssisted({ ...UNWINNABLE, settings: BY_HAND });
  await app.play('s', 's');
  expect(await app.call('takeMeBack')).toEqual({ kind: 'never-winnable' });
  expect(await app.call('findSolution')).toEqual({ kind: 'lost' });
  expect(await app.view()).toMatchObject({ moveCount: 2 });
});

test('a question that is cancelled changes nothing', async () => {
  const app = await openAssisted({ ...LOST_BY_FOURTH_DRAW, settings: BY_HAND });
  await app.play(...Array(6).fill('s'));
  const way = app.call('takeMeBack');
  await app.call('stopAsking');
  expect(await way).toEqual({ kind: 'dropped' });
  expect(await app.view()).toMatchObject({ moveCount: 6, assisted: false });
});

test.each([
  ['klondike-draw-3', 2],
  ['freecell', 1],
])('the solution of %s is played to the win, whatever auto-move would do', async (game, deal) => {
  const app = await openAssisted({ game, deal, settings: { autoMove: 'always' } });
  const { moves } = await app.call('findSolution');
  const played = [];
  while (played.length < moves.length) {
    const { steps } = await app.call('playSolutionMove');
    played.push(...steps.map(({ move }) => move));
  }
  expect(played).toEqual(moves);
  expect(await app.view()).toMatchObject({ status: 'won', assisted: true });
});

test('a solution with twin cards passes the same checks as moves made by hand', async () => {
  const app = await openAssisted({ game: 'double-klondike', deal: 1, settings: BY_HAND });
  const { moves } = await app.call('findSolution');
  expect(await app.play(...moves)).toMatchObject({ status: 'won' });
});

test('a solution is not played on once the player has left it', async () => {
  const app = await openAssisted({ ...LOST_BY_FOURTH_DRAW, settings: BY_HAND });
  await expect(app.call('playSolutionMove')).rejects.toThrow('not on the way');
  await app.call('findSolution');
  await app.play('s', 's', 's', 's');
  await expect(app.call('playSolutionMove')).rejects.toThrow('not on the way');
});

test('help taken after a restart also marks the game that undo brings back', async () => {
  const app = await openAssisted({ ...LOST_BY_FOURTH_DRAW, settings: BY_HAND });
  await app.play('s');
  await app.call('restart');
  await app.call('findSolution');
  expect((await app.call('undo')).view).toMatchObject({ moveCount: 1, assisted: true });
});

test('looking into a game after winning it does not make the win an assisted one', async () => {
  const deal = { game: 'klondike-draw-3', deal: 2, settings: BY_HAND };
  const { moves } = await (await openAssisted(deal)).call('findSolution');
  const app = await openAssisted(deal);
  await app.play(...moves);
  await app.call('undo');
  expect(await app.call('findSolution')).toMatchObject({ kind: 'line' });
  expect(await app.view()).toMatchObject({ assisted: false });
});
