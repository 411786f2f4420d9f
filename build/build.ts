// Builds everything into out/, or only the parts named: `npm run build -- cli worker`.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { resolveConfig } from 'electron-vite';
import { build, type InlineConfig } from 'vite';
import { LEFT_OUT } from '../electron.vite.config';
import { LICENCES_FILE } from '../src-main/host/folders';
import { collectLicences } from './licences';
import { inlineMessages } from './messages/inline';
import './messages/write-ids';

const forNode = (options: InlineConfig['build']): InlineConfig => ({
  configFile: false,
  logLevel: 'warn',
  plugins: [inlineMessages()],
  // Under plain Node the real `electron` starts a download as soon as electron-store imports it.
  resolve: {
    alias: [{ find: 'electron', replacement: resolve('build/no-electron.ts') }, LEFT_OUT],
  },
  ssr: { noExternal: true },
  build: { ssr: true, target: 'node20', copyPublicDir: false, ...options },
});

process.env.NODE_ENV = process.env.NODE_ENV_ELECTRON_VITE = 'production';
const { config } = await resolveConfig({ logLevel: 'warn' }, 'build', 'production');

const parts: Record<string, InlineConfig | undefined> = {
  main: config?.main,
  preload: config?.preload,
  renderer: config?.renderer,
  cli: forNode({
    outDir: 'out/cli',
    rolldownOptions: {
      input: { baize: 'src-main/cli/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  }),
  // One CommonJS file is the only kind of worker that Electron is known to start from an asar.
  worker: forNode({
    outDir: 'out/worker',
    rolldownOptions: {
      input: 'src-main/services/solver/worker.ts',
      output: { format: 'cjs', entryFileNames: 'solver.cjs', codeSplitting: false },
    },
  }),
};

const licences = collectLicences();
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(parts)) {
  const part = parts[name];
  if (!part) throw new Error(`No part is called ${name}. Try ${Object.keys(parts).join(', ')}.`);
  await build({ ...part, plugins: [part.plugins, licences.plugin] });
}
if (named.length === 0) writeFileSync(join('out/renderer', LICENCES_FILE), licences.text());
