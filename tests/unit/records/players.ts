import { readFileSync } from 'node:fs';
import { wonDeal } from '../../../build/solver/easy-deals';
import { startServices } from '../../support/services';

export const BACKUP = readFileSync(
  new URL('../../fixtures/backup-1.json', import.meta.url),
  'utf8',
);

/** Golf's games are short, and each move here is a write to the disk. */
export const GOLF = wonDeal('golf');

/** The services, with a page open and no auto-moves to disturb a known line. */
export async function startPlayer(options = {}) {
  const app = startServices(options);
  await app.call('changeSettings', { autoMove: 'off' });
  await app.view();
  return app;
}

export const dealGolf = (app) => app.call('newDeal', { game: 'golf', deal: GOLF.deal });

export async function winGolf(app) {
  await dealGolf(app);
  return app.play(...GOLF.line);
}

export const tallyOf = async (app, scope = 'standard') =>
  (await app.call('statistics', { scope })).tally;

export const gamesOf = async (app, query = {}) =>
  (await app.call('history', { page: 0, ...query })).games;
