import { expect, test } from 'vitest';
import { findGame } from '#shared/games/catalogue';
import { Play } from '#shared/play/play';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { compile } from '#shared/rules/ruleset';
import { wonDeal } from '../../../build/solver/easy-deals';
import { store } from '../../support/assisted-services';
import { backupOf, pastGames } from '../../support/past-games';
import { startWorker } from '../../support/solver-here';
import { dealGolf, gamesOf, GOLF, startPlayer, tallyOf, winGolf } from './players';

const withSolver = () => startPlayer({ host: { startWorker } });
const GOLF_ALONE = { variant: 'golf' };

async function lastGame(app) {
  const [{ id, startedAt }] = await gamesOf(app);
  return app.call('pastGame', { id, startedAt });
}

async function carry(from, to) {
  const { text } = await from.call('exportBackup');
  return to.call('importBackup', { text, withSettings: false });
}

async function playerWith(games) {
  const app = await startPlayer();
  const results = pastGames(games.length, { variants: ['golf'] }).map((game, index) => ({
    ...game,
    won: true,
    assisted: false,
    hints: 0,
    undos: 0,
    moves: null,
    origins: null,
    ...games[index],
  }));
  await app.call('importBackup', { text: backupOf({ results }), withSettings: false });
  return app;
}

test('a win with no hint or undo is marked, and looking back over it changes nothing', async () => {
  const app = await startPlayer();
  const { score } = await winGolf(app);
  await app.call('undo');
  expect((await app.call('redo')).view).toMatchObject({ undos: 0, score });
  expect(await tallyOf(app, GOLF_ALONE)).toMatchObject({ cleanWins: 1, bestScore: score });
  expect((await lastGame(app)).origins).toBe('p'.repeat(GOLF.line.length));
});

test('hints, undos and origins last through a kill and a backup', async () => {
  const first = await withSolver();
  await first.call('newDeal', { game: 'klondike', deal: 1 });
  await first.play('s', 's');
  await first.call('undo');
  await first.call('hint');
  const { move } = await first.call('hint');

  const other = await withSolver();
  const again = first.reopen();
  await carry(again, other);
  await other.call('switchGame', { game: 'klondike' });
  expect(await other.play(move)).toMatchObject({ hints: 1, undos: 1 });
  await other.call('changeSettings', { autoMove: 'safe' });
  await other.call('newDeal', {});

  const third = await startPlayer();
  await carry(other, third);
  const game = await lastGame(third);
  expect(game).toMatchObject({ hints: 1, undos: 1, scoreKind: 'standard' });
  expect(game.origins).toBe('ph'.padEnd(game.moveCount, 'a'));
});

test('auto-moves are kept as such, also after undo and redo', async () => {
  const app = await startPlayer();
  await app.call('changeSettings', { autoMove: 'safe' });
  await app.call('newDeal', { game: 'klondike', deal: 1 });
  const { steps } = await app.call('play', { move: 's' });
  expect(steps).toMatchObject([
    { points: 0, pile: 's' },
    { points: 15, pile: 'f1' },
  ]);
  await app.call('undo');
  await app.call('redo');
  await app.call('restart');
  expect(await lastGame(app)).toMatchObject({ moves: 's t2-f1', origins: 'pa', undos: 1 });
});

test('a copy with the same moves brings the hints that it took', async () => {
  const [here, there] = [await startPlayer(), await withSolver()];
  await dealGolf(here);
  await here.play(GOLF.line[0]);
  await carry(here, there);
  await there.call('switchGame', { game: 'golf' });
  await there.call('hint');
  expect(await carry(there, here)).toMatchObject({ gamesInProgress: 0, gamesPassedOver: 0 });
  expect((await here.view()).hints).toBe(1);
});

test('a game played by hints is a win, but sets no best', async () => {
  const app = await playerWith([
    { elapsedMs: 900, moveCount: 50, score: -2, hints: 3 },
    { elapsedMs: 100, moveCount: 40, score: -9, hints: 4 },
    { elapsedMs: 100, moveCount: 40, score: -9, assisted: true },
    { elapsedMs: 100, moveCount: 40, score: 7, won: false },
  ]);
  expect(await tallyOf(app, GOLF_ALONE)).toMatchObject({
    won: 2,
    cleanWins: 0,
    bestTimeMs: 900,
    fewestMoves: 50,
    bestScore: -2,
  });
});

test('earlier results keep their scores, and set no best score, mark or Canfield winnings', async () => {
  const earlier = { scoreKind: undefined, hints: undefined, undos: undefined, elapsedMs: 5000 };
  const app = await playerWith([
    { ...earlier, variant: 'canfield', score: 510 },
    { ...earlier, variant: 'casino-canfield', score: 208 },
    { variant: 'canfield', won: false, score: -7, scoreKind: 'money' },
  ]);
  expect((await gamesOf(app)).map(({ score }) => score).sort()).toEqual([-7, 208, 510]);
  expect(await tallyOf(app)).toMatchObject({ bankroll: 201, cleanWins: 0, bestTimeMs: 5000 });
  expect((await tallyOf(app, { variant: 'canfield' })).bestScore).toBe(-7);
});

test('the best timed score may be another game than the best score', async () => {
  const klondike = { variant: 'klondike', scoreKind: 'standard' };
  const app = await playerWith([
    { ...klondike, score: 700, elapsedMs: 700_000 },
    { ...klondike, score: 600, elapsedMs: 100_000 },
  ]);
  const tally = await tallyOf(app, { variant: 'klondike' });
  expect(tally).toMatchObject({
    bestScore: 700,
    bestScoreKind: 'standard',
    bestTimedScore: 600 - 20 + 7000,
  });
});

test('a game begun before help was counted is not marked as having had none', async () => {
  const first = await startPlayer();
  await dealGolf(first);
  await first.play(GOLF.line[0]);
  const [saved] = JSON.parse((await first.call('exportBackup')).text).content.gamesInProgress;
  const { hints: _h, undos: _u, origins: _o, hinted: _i, forfeit: _f, ...current } = saved;
  store(first.folder, 'games/golf', { current });
  const app = first.reopen();
  await app.play(...GOLF.line.slice(1));
  const origins = '?'.padEnd(GOLF.line.length, 'p');
  expect(await lastGame(app)).toMatchObject({ won: true, hints: null, undos: null, origins });
  expect((await tallyOf(app)).cleanWins).toBe(0);
});

test('in Spider a move costs 1, a row nothing, and an undo 1 with no refund', async () => {
  const app = await startPlayer();
  const { view } = await app.call('newDeal', { game: 'spider-1-suit', deal: 1 });
  const { move } = view.moves.find(({ kind }) => kind === 'transfer');
  const scores = [view.score, (await app.play(move)).score];
  for (const name of ['undo', 'redo']) scores.push((await app.call(name)).view.score);
  scores.push((await app.play('s')).score, (await app.reopen().view()).score);
  expect(scores).toEqual([500, 499, 498, 497, 497, 497]);
});

function scoreOfWin(id, deal, line) {
  const ruleset = compile(findGame(id).rules);
  return unwrap(Play.restore(ruleset, numberedDeal(ruleset, deal), line, line.length)).scorecard
    .score;
}

test('a Spider win is 500, less its moves, and 100 for each suit', () => {
  const { deal, line } = wonDeal('spider-1-suit');
  const moves = line.filter((move) => /-t/.test(move)).length;
  expect(scoreOfWin('spider-1-suit', deal, line)).toBe(500 - moves + 800);
});

test('with no scheme of its own, a shorter win scores more', () => {
  const { deal, line } = wonDeal('freecell');
  const parked = line.findIndex((move) => move.endsWith('-c1')) + 1;
  const longer = line.toSpliced(parked, 0, 'c1-c4', 'c4-c1');
  const score = scoreOfWin('freecell', deal, line);
  expect([score, scoreOfWin('freecell', deal, longer)]).toEqual([1520 - line.length, score - 2]);
});
