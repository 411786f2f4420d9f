import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../build/driver/scratch';
import { copyFolder } from './damage';

const FOLDER = 'tests/fixtures/releases';

/** A game in progress is stored as its moves, and scored by the scheme of the version that opens it. */
const asStored = (key: string, value) =>
  key.startsWith('games/')
    ? Object.fromEntries(Object.entries(value).filter(([name]) => name !== 'score'))
    : value;

/** The files that each release left, and what it found in them. */
export const RELEASES = readdirSync(FOLDER).map((version) => {
  const read = (file: string) => readFileSync(join(FOLDER, version, file), 'utf8');
  return {
    version,
    ...JSON.parse(read('expected.json'), asStored),
    backup: read('backup.json'),
    /** A copy to work on, with the last good copies that the release had beside its files. */
    dataFolder(): string {
      const folder = scratchFolder();
      for (const place of [folder, join(folder, 'last-good')]) {
        copyFolder(join(FOLDER, version, 'data'), place);
      }
      return folder;
    },
  };
});
