import { accessSync, constants, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import { DEV_PAGE } from './dev-page';
import { registerScheme } from './protocol';

/** Chromium's caches, which are kept apart from the player's files. */
function profileFolder(dataFolder: string): string {
  try {
    const folder = join(dataFolder, 'electron');
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return temporaryFolder();
  }
}

function temporaryFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), 'baize-'));
  } catch {
    // Play must go on even when nothing can be written anywhere.
    return tmpdir();
  }
}

let isPrepared = false;

/** All that has to be settled, once, before Electron is ready. An error box needs no data folder. */
export function prepareChromium(dataFolder?: string): void {
  if (isPrepared) return;
  isPrepared = true;
  app.setPath('userData', dataFolder ? profileFolder(dataFolder) : temporaryFolder());
  registerScheme();
  // Chromium's own traffic, such as looking for a proxy, passes no request filter.
  const exception = DEV_PAGE ? `, EXCLUDE ${new URL(DEV_PAGE).hostname}` : '';
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${exception}`);
  app.commandLine.appendSwitch('no-proxy-server');
  // Otherwise a few GPU crashes leave the table without WebGL until the next start.
  app.disableDomainBlockingFor3DAPIs();
}
