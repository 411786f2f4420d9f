import { resolve } from 'node:path';
import { defineConfig } from 'electron-vite';
import { courtCards } from './build/court-cards';
import { leanStart } from './build/lean-start';
import { inlineMessages } from './build/messages/inline';

/**
 * What electron-store loads for schemas and migrations, which Baize does itself, and a hook that
 * would end the process on signals before the clock is saved, or when a file meets a size limit.
 */
export const LEFT_OUT = {
  find: /^(ajv\/.*|ajv-formats|semver|when-exit)$/,
  replacement: resolve('build/left-out.ts'),
};

// Everything is bundled, so that neither the installers nor the package carry node_modules.
export default defineConfig({
  main: {
    plugins: [inlineMessages()],
    resolve: { alias: [LEFT_OUT] },
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: { index: 'src-main/electron/main.ts' } },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: {
        input: { index: 'src-main/electron/preload.ts' },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [courtCards(), inlineMessages(), leanStart()],
    build: {
      minify: true,
      // The page is read from this machine's disk, not over a network.
      chunkSizeWarningLimit: 1500,
      // The content security policy allows no fonts or scripts as data: URLs.
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'src-renderer/index.html' },
    },
  },
});
