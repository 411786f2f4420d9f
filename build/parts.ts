import { join, resolve } from 'node:path';
import { resolveConfig } from 'electron-vite';
import type { InlineConfig } from 'vite';
import { LEFT_OUT } from '../electron.vite.config';
import { inlineMessages } from './messages/inline';

export type Parts = Record<
  'main' | 'preload' | 'renderer' | 'cli' | 'worker' | 'storage',
  InlineConfig
>;

/** Vite's settings for each bundle, which goes into a folder of its own name under `outDir`. */
export async function partsFor(mode: 'production' | 'development', outDir: string): Promise<Parts> {
  process.env.NODE_ENV = process.env.NODE_ENV_ELECTRON_VITE = mode;
  // A relative path would be taken from each part's own root.
  const build = { outDir: resolve(outDir) };
  const { config } = await resolveConfig({ logLevel: 'warn', build }, 'build', mode);
  const { main, preload, renderer } = config as Parts;

  const forNode = (name: string, options: InlineConfig['build']): InlineConfig => ({
    configFile: false,
    mode,
    logLevel: 'warn',
    plugins: [inlineMessages()],
    // Under plain Node the real `electron` starts a download as soon as electron-store imports it.
    resolve: {
      alias: [{ find: 'electron', replacement: resolve('build/no-electron.ts') }, LEFT_OUT],
    },
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      minify: mode === 'production',
      copyPublicDir: false,
      outDir: join(outDir, name),
      ...options,
    },
  });

  const cli = forNode('cli', {
    rolldownOptions: {
      input: { baize: 'src-main/cli/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  });
  // One CommonJS file is the only kind of worker that Electron is known to start from an asar.
  const thread = (name: string, input: string, entryFileNames: string) =>
    forNode(name, {
      rolldownOptions: { input, output: { format: 'cjs', entryFileNames, codeSplitting: false } },
    });
  const worker = thread('worker', 'src-main/services/solver/worker.ts', 'solver.cjs');
  const storage = thread('storage', 'src-main/storage/worker.ts', 'writer.cjs');
  return { main, preload, renderer, cli, worker, storage };
}
