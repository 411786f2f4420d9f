import type { Page } from '@playwright/test';
import { colorAt, isPaper } from './harness/canvas';
import { INSTANT } from './harness/scenes';
import { expect, test } from './harness/test';

const SMALL = { width: 800, height: 600 };

/** A photo taken with the phone upright: stored on its side, red then blue, with a note to turn it. */
async function phonePhoto(page: Page): Promise<Buffer> {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 300 });
    const pen = canvas.getContext('2d')!;
    for (const [half, color] of ['#f00', '#00f'].entries()) {
      pen.fillStyle = color;
      pen.fillRect(half * 200, 0, 200, 300);
    }
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(url.split(',')[1], 'base64');
  const exif = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, 'hex'), jpeg.subarray(2)]);
}

test('a photo becomes the table, upright and for good, and a bad file is refused', async ({
  baize,
}) => {
  let page = await baize.open({ game: 'klondike', deal: 1, size: SMALL, settings: INSTANT });
  const photo = await phonePhoto(page);
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('tab', { name: 'Table and cards' }).click();
  const choose = (content: string | Buffer) =>
    baize.pickFile(
      () => page.getByRole('button', { name: 'Picture for the Table…' }).click(),
      content,
    );

  await choose('Dear diary');
  await expect(page.getByRole('alert')).toContainText('can’t be read as a picture');
  await choose(photo.subarray(0, photo.length - 400));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await choose(Buffer.alloc(25_000_001));
  await expect(page.getByRole('alert')).toContainText('larger than 25 MB');
  await choose(photo);
  await expect(page.getByRole('radio', { name: 'My picture' })).toBeChecked();

  page = await baize.open({ size: SMALL });
  const isRed = async (y: number) => {
    const [red, , blue] = await colorAt(page, { x: 795, y });
    return red > blue + 100;
  };
  expect([await isRed(60), await isRed(540)]).toEqual([true, false]);
});

test('a rank is found by key and a card by mouse, and Escape puts the lights out', async ({
  baize,
}) => {
  const page = await baize.open({ game: 'freecell', deal: 1, size: SMALL, settings: INSTANT });
  const bar = page.getByRole('application', { name: 'Find a card' });
  const isLit = async (card: string) => {
    const { x, y, width } = (await page.locator(`[data-card="${card}"]`).boundingBox())!;
    return !isPaper(await colorAt(page, { x: x + width / 2, y: y + width / 8 }));
  };
  const lit = async () => [await isLit('QH'), await isLit('QS'), await isLit('KH')];

  await page.keyboard.press('/');
  await expect(bar).toBeFocused();
  await page.keyboard.press('q');
  await expect(bar).toContainText('4 in sight');
  await expect.poll(lit).toEqual([true, true, false]);
  await bar.getByRole('button', { name: 'hearts' }).click();
  await expect.poll(lit).toEqual([true, false, false]);
  await page.keyboard.press('Escape');
  await expect.poll(lit).toEqual([false, false, false]);
  await expect(page.locator('.table-surface')).toBeFocused();
});
