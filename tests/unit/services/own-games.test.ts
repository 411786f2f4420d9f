import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CATALOGUE, findGame } from '#shared/games/catalogue';
import { writeGameFile } from '#shared/games/own/game-file';
import { withOwnGames } from '#shared/games/own/own-game';
import { dealCode, readDealCode } from '#shared/records/deal-code';
import { replay } from '#shared/records/replay';
import { startWorker } from '../../support/solver-here';
import { gamesOf, GOLF, startPlayer, tallyOf } from '../records/players';

const { rules: golf } = findGame('golf');
const LINKS = { name: 'Links', family: 'Golf', basedOn: 'golf', rules: golf };
const WIDER = { ...LINKS, rules: { ...golf, tableau: { ...golf.tableau, piles: ['uuu', 'uu'] } } };

/** One deal won, and another begun. */
async function playedGame(app) {
  const game = await app.call('saveOwnGame', LINKS);
  await app.call('newDeal', { game, deal: GOLF.deal });
  await app.play(...GOLF.line);
  await app.call('newDeal', { game, deal: 7 });
  const { piles } = await app.play('s');
  return { game, piles };
}

async function expectWhole(app, { game, piles }) {
  expect((await app.call('switchGame', { game })).view.piles).toEqual(piles);
  expect(await tallyOf(app, { variant: game })).toMatchObject({ won: 1 });
  const [{ id, startedAt }] = await gamesOf(app, { won: true });
  const games = withOwnGames(CATALOGUE, await app.call('ownGames'));
  expect(readDealCode(games, dealCode(game, 7)).value).toMatchObject({
    game: { id: game },
    deal: 7,
  });
  expect(replay(games, await app.call('pastGame', { id, startedAt })).ok).toBe(true);
}

test('an edit and a deletion leave saves, records and replays whole, here and in a backup', async () => {
  const app = await startPlayer();
  const played = await playedGame(app);
  await app.call('setFavourite', { game: played.game, favourite: true });
  const edited = await app.call('saveOwnGame', { ...WIDER, replaces: played.game });
  expect(await app.call('library')).toMatchObject({
    favourites: [edited],
    inProgress: [played.game],
  });
  await app.call('deleteOwnGame', { game: edited });
  await app.services.close();

  const again = app.reopen();
  expect((await again.call('open')).notices).toEqual([]);
  expect(await again.call('ownGames')).toMatchObject([{ state: 'replaced' }, { state: 'deleted' }]);
  await expectWhole(again, played);

  const elsewhere = await startPlayer();
  const { text } = await again.call('exportBackup');
  await elsewhere.call('importBackup', { text, withSettings: false });
  await expectWhole(elsewhere, played);
});

test('a new name keeps the game, and its rules are shelved only once', async () => {
  const app = await startPlayer();
  const game = await app.call('saveOwnGame', LINKS);
  expect(await app.call('saveOwnGame', { ...LINKS, name: 'Putt', replaces: game })).toBe(game);
  await expect(app.call('saveOwnGame', LINKS)).rejects.toThrow('these very rules: Putt');
  const text = writeGameFile(LINKS);
  expect(await app.call('openGameFile', { text })).toEqual({ game, isNew: false });
  expect(await app.call('ownGames')).toMatchObject([{ name: 'Putt', state: 'shelved' }]);
});

test('an older backup brings back a deleted game, but not the rules before an edit', async () => {
  const app = await startPlayer();
  const [first, second] = [
    await app.call('saveOwnGame', LINKS),
    await app.call('saveOwnGame', WIDER),
  ];
  const { text } = await app.call('exportBackup');
  app.clock.now += 1000;
  await app.call('deleteOwnGame', { game: first });
  await app.call('saveOwnGame', { ...LINKS, rules: findGame('klondike').rules, replaces: second });
  expect(await app.call('importBackup', { text, withSettings: false })).toMatchObject({
    ownGames: 1,
  });
  const states = (await app.call('ownGames')).map(({ state }) => state);
  expect(states).toEqual(['shelved', 'replaced', 'shelved']);
});

test('a stored game that makes no sense here is kept, and costs no other', async () => {
  const app = await startPlayer();
  await app.call('saveOwnGame', WIDER);
  const game = await app.call('saveOwnGame', LINKS);
  await app.services.close();
  const file = join(app.folder, 'own-games.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"decks":1', '"decks":1,"newRule":true'));
  const again = app.reopen();
  expect((await again.call('ownGames')).map(({ id }) => id)).toEqual([game]);
  await again.call('deleteOwnGame', { game });
  expect(readFileSync(file, 'utf8')).toContain('newRule');
});

test('the survey goes a deal at a time, and its result stays with the game', async () => {
  const app = await startPlayer({ host: { startWorker } });
  const game = await app.call('saveOwnGame', WIDER);
  const next = async () => (await app.call('surveyRules', { rules: WIDER.rules })).share;
  for (let deals = 1; deals <= 101; deals++) {
    const { won, lost, undecided } = await next();
    expect(won + lost + undecided).toBe(Math.min(deals, 100));
  }
  expect(await app.call('ownGames')).toMatchObject([{ id: game, share: await next() }]);
  expect((await next()).won).toBeGreaterThan(90);
});

test('the stakes of a game of your own stay on its page, and out of the bankroll', async () => {
  const app = await startPlayer();
  const rules = { ...golf, scoring: undefined, stakes: { stake: 1, perCard: 1000 } };
  const game = await app.call('saveOwnGame', { ...LINKS, rules });
  await app.call('newDeal', { game, deal: GOLF.deal });
  const { score } = await app.play(...GOLF.line);
  expect(await tallyOf(app, { variant: game })).toMatchObject({ bankroll: score });
  expect(await tallyOf(app)).toMatchObject({ won: 1, bankroll: null });
});
