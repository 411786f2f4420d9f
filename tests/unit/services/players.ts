import { startServices } from '../../support/services';
import { startWorker } from '../../support/solver-here';

/** Klondike's deal 1 shows an ace in the second pile, and `t1-t6` is legal. */
export async function klondike(settings = { autoMove: 'off' }) {
  const app = startServices({ host: { startWorker } });
  await app.call('changeSettings', settings);
  app.services.launch({ game: 'klondike', deal: 1 });
  return { ...app, opening: await app.view() };
}

export const cardsHome = (view) =>
  view.piles.filter((pile) => pile.role === 'foundation').flatMap((pile) => pile.cards).length;

export const gamesPlayed = async (app) => (await app.call('history', { page: 0 })).total;

/** What the page would show, once the solver has had its say. */
export async function outlookOf(app) {
  await app.call('assistance');
  for (;;) {
    await new Promise(setImmediate);
    const { outlook } = await app.call('assistance');
    if (outlook !== 'checking') return outlook;
  }
}
