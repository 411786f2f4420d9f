import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { inject, vi } from 'vitest';
import { createBridge } from '../../../src-renderer/bridge/create-bridge';
import { scratchFolder } from '../../../build/driver/scratch';
import { createElectron, type Machine } from './electron';

interface LaunchOptions extends Machine {
  folder?: string;
  flags?: string[];
  platform?: NodeJS.Platform;
  /** As if the build had known this one, or none. */
  repository?: string;
}

/** A fresh copy of the app, whose only module to import is one that hands over the stand-in. */
function install(appFolder: string, exports: string[]): string {
  const root = scratchFolder();
  const modules = join(root, 'node_modules', 'electron');
  mkdirSync(modules, { recursive: true });
  writeFileSync(join(modules, 'package.json'), '{"type":"module","main":"index.js"}');
  writeFileSync(
    join(modules, 'index.js'),
    `export const { ${exports.join()} } = globalThis.standIn; export default globalThis.standIn;`,
  );
  cpSync(appFolder, join(root, 'app'), { recursive: true });
  return join(root, 'app');
}

/** Starts the main bundle that came out of the asar, and waits for a window or an exit. */
export async function launch(options: LaunchOptions = {}) {
  const { folder = scratchFolder(), flags = [], platform = process.platform } = options;
  const { electron, seen } = createElectron(options);
  const copy = install(inject('packed').contents, Object.keys(electron));
  writeFileSync(join(copy, 'out', 'repository.txt'), options.repository ?? '');
  const { main } = JSON.parse(readFileSync(join(copy, 'package.json'), 'utf8')) as { main: string };

  const real = { argv: process.argv, platform: process.platform };
  Object.assign(globalThis, { standIn: electron });
  Object.assign(process, { resourcesPath: join(inject('packed').folder, 'resources') });
  process.argv = ['baize', '--some-chromium-switch', '--data-dir', folder, ...flags];
  // `require` refuses a top-level await, which would keep Electron from ever becoming ready.
  createRequire(import.meta.url)(join(copy, main));
  // Only now, so that the folder's lock is still of this system's kind.
  Object.defineProperty(process, 'platform', { value: platform });
  await vi.waitUntil(() => seen.windows.length > 0 || seen.exitStatus !== undefined, {
    timeout: 30_000,
    interval: 5,
  });
  Object.defineProperty(process, 'platform', { value: real.platform });
  process.argv = real.argv;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);

  const [window] = seen.windows;
  return {
    electron,
    seen,
    folder,
    window,
    /** The renderer's bridge, over what the preload gave the page that is loaded now. */
    connect: () =>
      createBridge((receive) => {
        const channel = window.webContents.exposed.baize;
        channel.listen(receive);
        return (message) => channel.send(message);
      }),
    /** Quits, and gives a copy of the data folder, because this process keeps the original's lock. */
    async quit(): Promise<string> {
      electron.app.quit();
      await vi.waitUntil(() => seen.exitStatus !== undefined, { timeout: 30_000, interval: 5 });
      const left = scratchFolder();
      cpSync(folder, left, { recursive: true });
      return left;
    },
  };
}
