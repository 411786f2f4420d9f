import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Registry } from '#shared/games/registry';
import type { Words } from '#shared/messages/words';
import { createServices } from '../services/create-services';
import type { Services } from '../services/services';
import { openFileStorage } from '../storage/file-storage';
import type { Storage } from '../storage/storage';
import { builtFolder } from './folders';
import { Router } from './router';

export interface Running {
  router: Router;
  storage: Storage;
  words: Words;
  launch: Services['launch'];
  settings: Services['settings'];
  /** Answers the calls already made, and saves. */
  close(): Promise<void>;
}

/** The part that the two hosts share. The caller must hold the data folder's lock. */
export function startServices(dataFolder: string, games: Registry, words: Words): Running {
  const router = new Router((name, argument) => services.dispatch(name, argument));
  let storage!: Storage;
  let closing: Promise<void> | undefined;
  const services: Services = createServices({
    games,
    openStorage: (notify) => (storage = openFileStorage(dataFolder, notify)),
    words,
    emit: router.emit,
    now: () => Date.now(),
    startWorker: (options) => new Worker(join(builtFolder('worker'), 'solver.cjs'), options),
  });
  return {
    router,
    storage,
    words,
    launch: (request) => services.launch(request),
    settings: services.settings,
    close: () => (closing ??= router.drain().then(() => services.close())),
  };
}
