import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { fail, succeed, type Reply } from '#shared/result';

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

/** The path of Electron's program, if it has been fetched. */
export function installedRuntime(): string | undefined {
  const folder = packageFolder();
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined;
  const program = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8').trim());
  return existsSync(program) ? program : undefined;
}

async function fetchRuntime(folder: string): Promise<Reply<string>> {
  const note = setTimeout(() => console.error('Fetching Electron, just this once…'), SLOW_MS);
  const complaint = await promisify(execFile)(process.execPath, [join(folder, 'install.js')], {
    timeout: GIVE_UP_MS,
  }).then(
    () => '',
    (error: { stderr?: string }) => error.stderr ?? '',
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
