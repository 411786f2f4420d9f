import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { extractAll } from '@electron/asar';
import type { TestProject } from 'vitest/node';
import { ROOT } from '../../../build/driver/host-process';
import { removeScratchFolders, scratchFolder } from '../../../build/driver/scratch';

/** What marks the fuses in Electron's program, then their version, their count and their states. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08' + '10110001';

/** Runs the real electron-builder, offline, on a stand-in for Electron. Gives the app's folder. */
async function packApp(): Promise<string> {
  const [runtime, output] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(runtime, 'resources'));
  writeFileSync(join(runtime, 'electron'), FUSE_WIRE, { mode: 0o755 });
  await promisify(execFile)(
    process.execPath,
    [
      'node_modules/electron-builder/cli.js',
      ...'--config build/electron-builder.ts --linux dir --x64 --publish never'.split(' '),
      `--config.electronDist=${runtime}`,
      `--config.directories.output=${output}`,
    ],
    { cwd: ROOT, env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
  );
  return join(output, 'linux-unpacked');
}

declare module 'vitest' {
  interface ProvidedContext {
    /** The folder that electron-builder made, and the contents of the asar in it. */
    packed: { folder: string; contents: string };
  }
}

/** Packs the app once, for all the tests of the Electron host. */
export default async function setUp(project: TestProject) {
  const [folder, contents] = [await packApp(), scratchFolder()];
  extractAll(join(folder, 'resources', 'app.asar'), contents);
  project.provide('packed', { folder, contents });
  return removeScratchFolders;
}
