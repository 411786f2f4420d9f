import { join, resolve } from 'node:path';
import { build } from 'vite';
import { LEFT_OUT } from '../../electron.vite.config';
import { inlineMessages } from '../messages/inline';

/** As deep as build/driver, which finds the project from its own place. */
export const BUNDLES = resolve('test-results', 'windows');

/** Makes one script of a test or a check, since Vitest's and tsx's own binaries can't run on Wine. */
export async function bundle(source: string): Promise<string> {
  const name = `${source.replace(/\.ts$/, '').split('/').slice(-2).join('-')}.mjs`;
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [inlineMessages()],
    resolve: {
      alias: [
        { find: /^vitest$/, replacement: resolve('tests/support/plain-vitest.ts') },
        { find: /^electron$/, replacement: resolve('build/no-electron.ts') },
        LEFT_OUT,
      ],
    },
    ssr: { noExternal: true, external: ['ws', 'fast-check'] },
    build: {
      ssr: true,
      outDir: BUNDLES,
      emptyOutDir: false,
      rolldownOptions: { input: source, output: { entryFileNames: name, codeSplitting: false } },
    },
  });
  return join(BUNDLES, name);
}
