// Every test of what the table shows and how it is handled, on WebGL.
import { defineConfig } from '@playwright/test';
import type { Graphics } from '../../build/driver/hosts';

export default defineConfig<object, { graphics: Graphics }>({
  testDir: '../e2e',
  testMatch: ['display.spec.ts', 'gestures.spec.ts', 'webgl/*.spec.ts'],
  outputDir: '../../test-results/webgl',
  timeout: 300_000,
  expect: { timeout: 45_000 },
  workers: 1,
  reporter: 'list',
  use: { graphics: 'webgl' },
});
