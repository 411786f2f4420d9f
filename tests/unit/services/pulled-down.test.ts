import { expect, test } from 'vitest';
import { wonDeal } from '../../../build/solver/easy-deals';
import { startServices } from '../../support/services';

const isPull = ({ from, to }) => from?.startsWith('f') && to.startsWith('t');
const pileOf = (view, id) => view.piles.find(({ cards }) => cards.some((card) => card.id === id));
const topOf = (view, name) => view.piles.find((pile) => pile.name === name).cards.at(-1).id;

/** Follows a win to the first pull after which a move that is `wanted` is legal, and makes it. */
async function pulled(autoMove, wanted = () => true) {
  const { deal, line } = wonDeal('klondike');
  const app = startServices();
  await app.call('changeSettings', { autoMove: 'off' });
  await app.call('newDeal', { deal });
  for (const move of line) {
    const before = await app.play(move);
    for (const pull of before.moves.filter(isPull)) {
      const view = await app.play(pull.move);
      const next = view.moves.find((each) => wanted(each, pull));
      if (next && view.moves.some((each) => each.move === 's')) {
        await app.call('changeSettings', { autoMove });
        return { app, pull, next, card: topOf(view, pull.to) };
      }
      await app.call('undo');
    }
  }
  throw new Error('This win has no such place.');
}

test.each(['safe', 'always'])('a pulled card stays down, even after closing (%s)', async (mode) => {
  const { app, pull, card } = await pulled(mode);
  expect(pileOf(await app.play('s'), card).name).toBe(pull.to);
  const again = app.reopen();
  await again.call('changeSettings', { autoMove: 'off' });
  await again.call('changeSettings', { autoMove: 'always' });
  expect(pileOf(await again.view(), card).name).toBe(pull.to);
  const { view } = await again.call('tap', { card });
  expect(pileOf(view, card).role).toBe('foundation');
});

test('once it has been built on, it goes home like any other', async () => {
  const buildsOnIt = ({ from, to }, pull) => to === pull.to && from.startsWith('f');
  const { app, next, card } = await pulled('always', buildsOnIt);
  const built = await app.play(next.move);
  const view = await app.play(`${next.to}-${next.from}`);
  expect([pileOf(built, card).role, pileOf(view, card).role]).toEqual(['tableau', 'foundation']);
});
