import { expect, test } from 'vitest';
import { calls } from '#shared/bridge/contract';
import { findGame } from '#shared/games/catalogue';
import { writeGameFile } from '#shared/games/own/game-file';
import { unwrap } from '#shared/result';
import { launch } from './stand-in/launch';

test("every call is answered through the preload, the solver's from the packed worker", async () => {
  const app = await launch({ flags: ['--game=klondike', '--deal=1'] });
  const bridge = app.connect();
  const made = new Set();
  async function ask(name, argument?) {
    const answer = unwrap(await bridge.call(name, argument));
    // IPC carries more than JSON does, and the browser host has only JSON.
    expect(JSON.parse(JSON.stringify({ answer })), name).toEqual({ answer });
    made.add(name);
    return answer;
  }

  await ask('open');
  await ask('assistance');
  await ask('allowOutlook');
  expect(await ask('isDealReady')).toBe(true);
  await ask('changeSettings', { autoMove: 'off' });
  await ask('setVisible', { visible: true });
  await ask('setPaused', { paused: false });
  await ask('setFavourite', { game: 'smokey', favourite: true });
  expect((await ask('library')).favourites).toEqual(['smokey']);

  let { view } = await ask('play', { move: 's' });
  await ask('tap', { card: view.piles.find(({ name }) => name === 's').cards.at(-1).id });
  for (const name of ['undo', 'redo', 'restart']) await ask(name);
  expect(await ask('hint')).toMatchObject({ kind: 'move' });
  expect(await ask('nextHint')).toMatchObject({ kind: 'move' });
  await ask('playHint');
  await ask('restart');
  expect(await ask('takeMeBack')).toEqual({ kind: 'still-winnable' });
  expect(await ask('explainLoss')).toEqual({ kind: 'none' });
  expect(await ask('findSolution')).toMatchObject({ kind: 'line' });
  while (!view.canFinish) ({ view } = await ask('playSolutionMove'));
  expect((await ask('finish')).view.status).toBe('won');
  await ask('stopAsking');

  const [{ id, startedAt }] = (await ask('history', { page: 0, won: true })).games;
  expect(await ask('pastGame', { id, startedAt })).toMatchObject({ won: true, deal: 1 });
  await ask('statistics', { scope: 'standard' });
  await ask('accuracy', { scope: 'standard' });
  await ask('collection');
  await ask('noteLesson', { game: 'golf', isFinished: true });
  expect((await ask('experience', { game: 'golf' })).known).toEqual(['klondike', 'golf']);
  await ask('dailyCalendar', {});
  await ask('keepPicture', { use: 'back', url: 'data:image/webp;base64,UklGRg==' });
  expect(await ask('ownPictures')).toHaveProperty('back.url');
  await ask('playDaily', {});
  await ask('switchGame', { game: 'freecell' });
  await ask('newDeal', { deal: 617 });
  const { text, results } = await ask('exportBackup');
  await ask('resetStatistics', {});
  expect(await ask('importBackup', { text, withSettings: true })).toMatchObject({ results });

  await ask('play', { move: 't1-c1' });
  const begun = (await ask('exportBackup')).text;
  await ask('undo');
  await ask('play', { move: 't2-c1' });
  await ask('importBackup', { text: begun, withSettings: false });
  for (const name of ['takeUpGame', 'discardGame']) {
    const [{ key }] = await ask('setAsideGames');
    await ask(name, { key });
  }
  expect(await ask('gameState', { game: 'freecell' })).toMatchObject({ onTable: true });

  const [brought] = await ask('readBoard', {
    text: await ask('positionText', { seesEveryCard: false }),
  });
  await ask('bringDeal', brought);
  await ask('switchGame', { game: 'freecell' });
  expect(await ask('broughtGame')).toBe('freecell');
  await ask('resumeBrought');

  const { rules } = findGame('golf');
  const game = await ask('saveOwnGame', { name: 'Links', rules });
  expect((await ask('surveyRules', { rules })).deals).toBe(100);
  await ask('deleteOwnGame', { game });
  expect(await ask('ownGames')).toMatchObject([{ id: game, state: 'deleted' }]);
  const file = writeGameFile({ name: 'Links', family: 'Golf', rules });
  expect(await ask('openGameFile', { text: file })).toEqual({ game, isNew: true });

  await ask('newDeal', { game: 'freecell', deal: 1 });
  for (const move of ['t2-c1', 't2-c2', 't2-c3']) await ask('play', { move });
  const reviewed = { id: (await ask('openReview', {})).game.id };
  while ((await ask('continueReview', reviewed)).stage);
  expect(await ask('judgeTry', { ...reviewed, at: 2, moves: ['c1-t2'] })).toBe('found');

  expect(made).toEqual(new Set(Object.keys(calls)));
  await app.quit();
  expect(app.seen.exitStatus).toBe(0);
});
