import type { Locator, Page } from '@playwright/test';

export type Device = 'mouse' | 'finger';

/** Left of its middle, where a centred button lies over a column rather than between two. */
export async function pointOn(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 4, y: y + height / 2 };
}

/**
 * Each call makes one more click of a quick run. The events are stamped `gap` ms apart, however
 * long the page took in between, so a test can wait for something to appear under the pointer.
 */
export async function quickClicks(page: Page, device: Device = 'mouse', gap = 150) {
  const devTools = await page.context().newCDPSession(page);
  const start = Date.now();
  let made = 0;
  return async (at: { x: number; y: number }, clickCount = 1) => {
    const timestamp = (start + gap * made++) / 1000;
    if (device === 'mouse') {
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        const event = { type, ...at, button: 'left', clickCount, timestamp } as const;
        await devTools.send('Input.dispatchMouseEvent', event);
      }
    } else {
      const touch = (type: 'touchStart' | 'touchEnd', touchPoints: (typeof at)[]) =>
        devTools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      await Promise.all([touch('touchStart', [at]), touch('touchEnd', [])]);
    }
  };
}
