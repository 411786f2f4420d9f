import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Registry } from '#shared/games/registry';
import { createServices } from '../services/create-services';
import { LanguageInUse } from '../services/language';
import type { Services } from '../services/services';
import { FileStorage } from '../storage/file-storage';
import type { Storage } from '../storage/storage';
import { WriterThread } from '../storage/writer-thread';
import { builtFolder } from './folders';
import { releasesPage } from './releases-page';
import { Router } from './router';
import { followTimeZone } from './time-zone';

export interface Running {
  router: Router;
  storage: Storage;
  words: LanguageInUse;
  launch: Services['launch'];
  settings: Services['settings'];
  /** Answers the calls already made, and saves. */
  close(): Promise<void>;
}

/** The part that the two hosts share. The caller must hold the data folder's lock. */
export function startServices(
  dataFolder: string,
  games: Registry,
  languages: readonly string[],
): Running {
  const words = new LanguageInUse(languages);
  const router = new Router({
    handle: (name, argument) => services.handle(name, argument),
    saved: () => services.saved(),
  });
  const writer = new WriterThread(
    () => new Worker(join(builtFolder('storage'), 'writer.cjs'), { workerData: dataFolder }),
  );
  // The slower the disk, the more it pays to wait a moment for moves that can share a commit.
  const gather = () => router.gather(writer.lastCommitMs / 20);
  let storage!: Storage;
  let closing: Promise<void> | undefined;
  const services: Services = createServices({
    games,
    openStorage: (notify) => (storage = new FileStorage(dataFolder, notify, writer, gather)),
    words,
    isOnWayland: process.env.XDG_SESSION_TYPE === 'wayland',
    emit: router.emit,
    releasesPage: releasesPage(),
    now() {
      followTimeZone();
      return Date.now();
    },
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
