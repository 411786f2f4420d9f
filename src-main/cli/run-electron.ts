import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { fail, succeed, type Reply } from '#shared/result';
import { builtFolder } from '../host/folders';
import { launchFlags, REFUSED_TO_START } from '../host/launch-options';
import { sandboxFlags } from '../host/sandbox';
import { onStopSignal } from '../host/signals';
import type { Launch } from '../services/services';
import { obtainRuntime } from './electron-runtime';

/** A failure this soon is Electron's own, such as a missing library or a forbidden sandbox. */
const START_UP_MS = 10_000;

/** Runs the app in Electron to its end, for its exit status. A failure is the start of a sentence. */
export async function runElectron(dataFolder: string, request: Launch): Promise<Reply<number>> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) {
    return fail('Electron has no display to open a window on');
  }
  const runtime = await obtainRuntime();
  if (!runtime.ok) return runtime;

  const flags = launchFlags(dataFolder, request);
  const appFolder = join(builtFolder('main'), '..', '..');
  const startedAt = performance.now();
  const electron = spawn(runtime.value, [appFolder, ...sandboxFlags(), ...flags], {
    env,
    stdio: 'inherit',
  });
  onStopSignal(() => electron.kill());

  return new Promise((resolve) => {
    electron.on('error', (error) => resolve(fail(`Electron could not start (${error.message})`)));
    electron.on('exit', (status, signal) => {
      const wasStopped = electron.killed || signal === 'SIGKILL' || signal === 'SIGTERM';
      const isEarly = performance.now() - startedAt < START_UP_MS;
      if (status === 0 || status === REFUSED_TO_START || wasStopped || !isEarly) {
        resolve(succeed(status === 0 ? 0 : 1));
      } else resolve(fail(`Electron could not start (${signal ?? `status ${status}`})`));
    });
  });
}
