import { onTestFinished } from 'vitest';
import { CATALOGUE } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { createServices } from '../../src-main/services/create-services';
import { LanguageInUse } from '../../src-main/services/language';
import { openFileStorage } from './storage';
import { scratchFolder } from '../../build/driver/scratch';

/** The real services on real files, in this process, with a clock that the test moves. */
export function startServices({ folder = scratchFolder(), time = 0, host = {} } = {}) {
  const clock = { now: time || Date.UTC(2026, 2, 1, 12) };
  const events = [];
  const services = createServices({
    games: CATALOGUE,
    openStorage: (notify) => openFileStorage(folder, notify),
    words: new LanguageInUse(),
    emit: (name, payload) => events.push({ name, payload }),
    now: () => clock.now,
    startWorker: () => {
      throw new Error('This test has no solver.');
    },
    ...host,
  });
  onTestFinished(() => services.close());
  const call = async (name, argument?) => unwrap(await services.dispatch(name, argument));
  return {
    folder,
    clock,
    events,
    services,
    call,
    view: async () => (await call('open')).table.view,
    /** Gives the view after the last move. */
    async play(...moves) {
      let update;
      for (const move of moves) update = await call('play', { move });
      return update.view;
    },
    /** Another process on the same files, as after a kill: this one is not told. */
    reopen: () => startServices({ folder, time: clock.now, host }),
  };
}
