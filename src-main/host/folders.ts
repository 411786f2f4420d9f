import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Every bundle that holds this module lies in a folder of its own, directly under out/. */
export const builtFolder = (part: 'main' | 'preload' | 'renderer' | 'worker' | 'storage'): string =>
  join(dirname(fileURLToPath(import.meta.url)), '..', part);

/** Where Electron keeps an app's data, worked out without it so that both hosts agree. */
function applicationData(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  if (process.platform === 'win32') return APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return XDG_CONFIG_HOME || join(homedir(), '.config');
}

export const resolveDataFolder = (chosen?: string): string =>
  resolve(chosen ?? join(applicationData(), 'Baize'));

/** For what can be fetched again. */
export function cacheFolder(): string {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'Baize');
  const chosen = process.platform === 'win32' ? LOCALAPPDATA : XDG_CACHE_HOME;
  return join(chosen || join(homedir(), '.cache'), 'Baize');
}

/** The build writes its repository's address into this file in out/, or leaves it empty. */
export const REPOSITORY_FILE = 'repository.txt';

/** The build writes it into the renderer's folder. */
export const LICENCES_FILE = 'licences.txt';
