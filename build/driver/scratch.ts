import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const made: string[] = [];

export function removeScratchFolders(): void {
  for (const folder of made.splice(0)) {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
process.on('exit', removeScratchFolders);

/** An empty folder, which lasts until the test file or script ends. */
export function scratchFolder(): string {
  made.push(realpathSync(mkdtempSync(join(tmpdir(), 'baize-test-'))));
  return made[made.length - 1];
}
