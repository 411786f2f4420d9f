import { defineConfig } from '@playwright/test';
import { installedRuntime } from './src-main/cli/electron-runtime';
import type { HostName } from './build/driver/baize';
import type { Graphics } from './build/driver/hosts';

const hosts: HostName[] = installedRuntime() ? ['browser', 'electron'] : ['browser'];

export default defineConfig<object, { host: HostName; graphics: Graphics }>({
  testDir: 'tests/e2e',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  // Real windows would take the keyboard from each other.
  workers: hosts.includes('electron') ? 1 : 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    ...hosts.map((host) => ({ name: host, use: { host }, testIgnore: 'webgl/*' })),
    // WebGL in software is slow, so `npm run check:webgl` has the rest.
    { name: 'webgl', use: { graphics: 'webgl' }, grep: /@webgl/ },
  ],
});
