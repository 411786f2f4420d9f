import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const withContent = (content: unknown) => (good: Buffer) =>
  JSON.stringify({ ...JSON.parse(good.toString()), content });

/** The ways in which a stored file goes bad, each from the good file's bytes. */
export const DAMAGE: Record<string, (good: Buffer) => string | Buffer> = {
  truncated: (good) => good.subarray(0, good.length >> 1),
  emptied: () => '',
  'filled with zeros': (good) => Buffer.alloc(good.length),
  'filled with garbage': (good) => Buffer.from(good.map((byte, at) => byte * 31 + at * 7)),
  'of the wrong shape': () => '[1, 2, 3]',
  'with content of the wrong shape': withContent('solitaire'),
  'without content': withContent(undefined),
  'from a newer version': (good) => JSON.stringify({ ...JSON.parse(good.toString()), version: 99 }),
};

/** The paths of the files under a folder, from that folder, with forward slashes. */
export const filesUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();

export const keptAside = (folder: string): Buffer[] =>
  filesUnder(folder)
    .filter((path) => path.startsWith('kept-aside/'))
    .map((path) => readFileSync(join(folder, path)));

/** `cpSync` garbles Windows paths beyond ASCII. */
export function copyFolder(from: string, to: string): string {
  for (const file of filesUnder(from)) {
    mkdirSync(dirname(join(to, file)), { recursive: true });
    copyFileSync(join(from, file), join(to, file));
  }
  return to;
}
