import { execFile } from 'node:child_process';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { fail, succeed, type Reply } from '#shared/result';
import { cacheFolder } from '../host/folders';

const SLOW_MS = 3000;
const GIVE_UP_MS = 10 * 60_000;

/** The `electron` package is only located, never imported: importing it starts a download. */
function packageFolder(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Electron's installer unpacks beside itself. After `sudo npm install --global` that folder is
 * root's, so a copy of the package in the player's cache takes its place.
 */
function runtimeFolder(folder: string): string {
  if (isWritable(folder)) return folder;
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  return join(cacheFolder(), `electron-${(JSON.parse(manifest) as { version: string }).version}`);
}

function programIn(folder: string): string | undefined {
  if (!existsSync(join(folder, 'path.txt'))) return undefined;
  const program = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8').trim());
  return existsSync(program) ? program : undefined;
}

/** The path of Electron's program, if it has been fetched. */
export function installedRuntime(): string | undefined {
  const folder = packageFolder();
  return folder && (programIn(folder) ?? programIn(runtimeFolder(folder)));
}

async function runInstaller(folder: string): Promise<void> {
  const target = runtimeFolder(folder);
  const env = { ...process.env };
  if (target !== folder) {
    mkdirSync(target, { recursive: true });
    // Copying would also copy their permissions, which may be read-only.
    for (const file of readdirSync(folder, { withFileTypes: true })) {
      if (!file.isFile()) continue;
      writeFileSync(join(target, file.name), readFileSync(join(folder, file.name)));
    }
    // The copy finds the installer's dependencies where the original would.
    env.NODE_PATH = createRequire(join(folder, 'install.js'))
      .resolve.paths('@electron/get')
      ?.join(delimiter);
  }
  const installer = join(target, 'install.js');
  await promisify(execFile)(process.execPath, [installer], { env, timeout: GIVE_UP_MS });
}

async function fetchRuntime(folder: string): Promise<Reply<string>> {
  const note = setTimeout(() => console.error('Fetching Electron, just this once…'), SLOW_MS);
  const complaint = await runInstaller(folder).then(
    () => '',
    (error: Error & { stderr?: string }) => error.stderr ?? String(error),
  );
  clearTimeout(note);
  const program = installedRuntime();
  const cause = /^\w*Error: (.+)/m.exec(complaint)?.[1] ?? 'no reason was given';
  return program ? succeed(program) : fail(`Electron could not be fetched (${cause})`);
}

/** The path of Electron's program, fetched if need be. A failure is the start of a sentence. */
export async function obtainRuntime(): Promise<Reply<string>> {
  const program = installedRuntime();
  if (program) return succeed(program);
  const folder = packageFolder();
  if (!folder) return fail('Electron is not installed');
  if (process.env.ELECTRON_SKIP_BINARY_DOWNLOAD) {
    return fail('Electron is not fetched while ELECTRON_SKIP_BINARY_DOWNLOAD is set');
  }
  return fetchRuntime(folder);
}
