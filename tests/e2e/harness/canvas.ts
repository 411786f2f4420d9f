import { createHash } from 'node:crypto';
import type { Page } from '@playwright/test';

/** The colour that the player sees at a point of the page, as red, green and blue. */
export async function colorAt(page: Page, { x, y }: { x: number; y: number }): Promise<number[]> {
  const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return Array.from(pen.getImageData(0, 0, 1, 1).data.subarray(0, 3));
    },
    [...png],
  );
}

export const isPaper = (color: number[]): boolean => color.every((part) => part > 235);

/** The table as the player sees it. A WebGL canvas can't be read once it has been shown. */
export const shotOfTable = async (page: Page): Promise<Buffer> =>
  page.screenshot({
    clip: (await page.locator('.table-area').boundingBox())!,
    // Points linger over the cards for a second.
    animations: 'disabled',
  });

/** The same in short, to compare with itself at another time. */
export const pictureOfTable = async (page: Page): Promise<string> =>
  createHash('sha1')
    .update(await shotOfTable(page))
    .digest('hex');

/** As a share of a small window's pixels. One card, missing or out of place, is ten times as many. */
export const UNSEEN = 0.001;

/** The share of the pixels of two screenshots that differ by enough to be seen. */
export function shareChanged(page: Page, first: Buffer, second: Buffer): Promise<number> {
  return page.evaluate(
    async (files) => {
      const [one, other] = await Promise.all(
        files.map(async (file) => {
          const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
          const image = await createImageBitmap(new Blob([bytes]));
          const { width, height } = image;
          const canvas = new OffscreenCanvas(width, height);
          const pen = canvas.getContext('2d', { willReadFrequently: true })!;
          pen.drawImage(image, 0, 0);
          return pen.getImageData(0, 0, width, height).data;
        }),
      );
      const differs = (at: number) => Math.abs(one[at] - other[at]) > 32;
      let changed = 0;
      for (let at = 0; at < one.length; at += 4) {
        if (differs(at) || differs(at + 1) || differs(at + 2)) changed++;
      }
      return changed / (one.length / 4);
    },
    [first.toString('base64'), second.toString('base64')],
  );
}
