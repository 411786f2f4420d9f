import { test as base, expect, type Browser } from '@playwright/test';
import { Baize, type HostName } from '../../../build/driver/baize';
import {
  launchChromium,
  runInBrowser,
  runInElectron,
  type Graphics,
} from '../../../build/driver/hosts';
import { runOnWebGl } from './webgl';

export { expect };

interface Shared {
  host: HostName;
  graphics: Graphics;
  chromium: Browser | null;
}

/** A test takes `baize`, and runs unchanged on each host and renderer. */
export const test = base.extend<{ baize: Baize }, Shared>({
  host: ['browser', { option: true, scope: 'worker' }],
  graphics: ['canvas', { option: true, scope: 'worker' }],
  chromium: [
    async ({ host, graphics }, use) => {
      const browser = host === 'browser' ? await launchChromium(graphics) : null;
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],
  baize: async ({ chromium, graphics }, use) => {
    const run = graphics === 'canvas' ? runInBrowser : runOnWebGl;
    const baize = new Baize((start) => (chromium ? run(chromium, start) : runInElectron(start)));
    await use(baize);
    await baize.dispose();
    expect(baize.faults).toEqual([]);
  },
});
