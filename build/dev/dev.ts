// Runs the app with live reloading: `npm run dev -- [FLAGS]`, with the flags of `baize`.
// Its bundles, which let Electron load a page from Vite, never go into out/.
import { spawn, type ChildProcess } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Command } from 'commander';
import { openWindow } from '../../src-main/browser/open-window';
import { addOpenOptions, launchFlags, type OpenOptions } from '../../src-main/host/launch-options';
import { onStopSignal } from '../../src-main/host/signals';
import { stopProcess } from '../driver/host-process';
import '../messages/write-ids';
import { partsFor } from '../parts';
import { servePage } from './page-server';
import { watchBuilds } from './watch-builds';

const FOLDER = '.dev';
const COMMAND = join(FOLDER, 'out', 'cli', 'baize.js');

const options = addOpenOptions(new Command('npm run dev --')).parse().opts<OpenOptions>();
const dataFolder = options.dataDir ?? join(FOLDER, 'data');

let host: ChildProcess | undefined;
/** The browser host's. It is undefined once a host has ended without one, as Electron does. */
let hostAddress: Promise<string | undefined> = Promise.resolve(undefined);
let hasStarted = false;
let isInBrowser = false;
let restarting = Promise.resolve();

/** `baize` itself chooses between Electron and the browser host. */
function startHost(): void {
  const flags = launchFlags(dataFolder, hasStarted ? {} : options);
  if (options.browser || isInBrowser) flags.push('--browser');
  const child = spawn(process.execPath, ['--enable-source-maps', COMMAND, '--no-open', ...flags], {
    env: { ...process.env, BAIZE_DEV_PAGE: page.address },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  [host, hasStarted] = [child, true];
  hostAddress = new Promise((resolve) => {
    createInterface(child.stdout).on('line', (line) => {
      if (!line.startsWith('http://127.0.0.1:')) return console.log(line);
      resolve(line);
      showPage();
    });
    child.on('close', (status) => {
      resolve(undefined);
      if (child.killed) return;
      if (status === 0) void quit();
      else console.error('Baize has stopped. It starts again at the next change.');
    });
  });
}

function showPage(): void {
  if (isInBrowser) return page.reload();
  isInBrowser = true;
  console.log(page.address);
  if (options.open) void openWindow(page.address);
}

const stopHost = async () => host && stopProcess(host, 'SIGTERM');

async function quit(): Promise<void> {
  await Promise.all([stopHost(), page.close()]);
  process.exit();
}

const { main, preload, renderer, cli, worker, storage } = await partsFor(
  'development',
  join(FOLDER, 'out'),
);
// Electron finds the app's name and its main bundle there.
cpSync('package.json', join(FOLDER, 'package.json'));
const page = await servePage(renderer, () => restarting.then(() => hostAddress));
onStopSignal(() => void quit());
await watchBuilds([cli, worker, storage, ...(options.browser ? [] : [main, preload])], () => {
  if (hasStarted) console.error('Restarting Baize.');
  restarting = restarting.then(stopHost).then(startHost);
});
