import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtFolder, REPOSITORY_FILE } from './folders';

/** Where newer versions are, if the build knew its repository. Only a browser ever goes there. */
export function releasesPage(): string | undefined {
  const path = join(builtFolder('main'), '..', REPOSITORY_FILE);
  const repository = existsSync(path) && readFileSync(path, 'utf8');
  return repository ? `${repository}/releases/latest` : undefined;
}
