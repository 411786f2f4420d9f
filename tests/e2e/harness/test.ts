import { test as base, expect, type Browser } from '@playwright/test';
import { Baize, type HostName } from '../../../build/driver/baize';
import { launchChromium, runInBrowser, runInElectron } from '../../../build/driver/hosts';

export { expect };

/** A test takes `baize`, and runs unchanged on each host. */
export const test = base.extend<{ baize: Baize }, { host: HostName; chromium: Browser | null }>({
  host: ['browser', { option: true, scope: 'worker' }],
  chromium: [
    async ({ host }, use) => {
      const browser = host === 'browser' ? await launchChromium() : null;
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],
  baize: async ({ chromium }, use) => {
    const baize = new Baize((start) =>
      chromium ? runInBrowser(chromium, start) : runInElectron(start),
    );
    await use(baize);
    await baize.dispose();
    expect(baize.faults).toEqual([]);
  },
});
