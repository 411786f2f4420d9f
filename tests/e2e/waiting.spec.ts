import { interceptHost } from './harness/connection';
import { INSTANT, status } from './harness/scenes';
import { expect, test } from './harness/test';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test.skip(({ host }) => host !== 'browser', 'Only the browser host can be held up from the page.');

test("Show Me's bar stays through a slow search", async ({ baize }) => {
  const page = await baize.open({ game: 'black-hole', deal: 1, settings: INSTANT });
  const bar = page.getByRole('banner');
  await page.keyboard.press('Shift+H');
  await button(page, 'Show Me').click();
  await baize.table.changedBy(() => button(page, 'Next').click());
  const next = await button(page, 'Next').boundingBox();

  const line = await interceptHost(page);
  await line.hold('findSolution');
  await button(page, 'Back').click();
  await expect(page.locator('.table-speech')).toContainText('Looking for a way to win');
  await expect(bar).toContainText('Finding the way on');
  expect(await button(page, 'Next').boundingBox()).toEqual(next);
  await button(page, 'Next').click();
  await line.release();
  await expect(bar).toContainText('51 moves to go');
});

test('what is typed while a screen loads reaches it, and not the table', async ({ baize }) => {
  const page = await baize.open({ game: 'klondike', deal: 1, settings: INSTANT });
  /** Keeps a screen's code back until the function that it gives is called. */
  async function delay(screen) {
    let arrive;
    const arrived = new Promise((resolve) => (arrive = resolve));
    await page.route(`**/${screen}-*.js`, (route) => arrived.then(() => route.continue()));
    return arrive;
  }
  const [showGallery, showDeal, showQuestion] = await Promise.all(
    ['gallery', 'choose-deal', 'see-every-card'].map(delay),
  );
  // The gallery loads by itself soon after the start.
  await page.reload();
  await baize.table.atRest();
  await page.keyboard.type('gdouble kx');
  await page.keyboard.press('Backspace');
  showGallery();
  await page.keyboard.type('lon');
  await expect(page.getByRole('searchbox')).toHaveValue('double klon');
  await expect(status(page, 'Moves')).toHaveText('0');
  await button(page, 'Close').click();

  await page.keyboard.type('l617\n');
  showDeal();
  await expect(status(page, 'Deal')).toHaveText('617');

  // Nobody agrees to a question that they have not seen.
  await page.keyboard.type('o\n');
  showQuestion();
  await expect(button(page, 'Turn On')).toBeFocused();
  await button(page, 'Cancel').click();
  await expect(status(page, 'Outlook')).toHaveCount(0);
});

test('a lost host stops the clock and is told of once', async ({ baize }) => {
  const page = await baize.open({ game: 'klondike', deal: 1, settings: INSTANT });
  const line = await interceptHost(page);
  const told = page.getByText('lost touch with Baize');
  await baize.table.play('s');
  await line.cut();
  await expect(told).toHaveCount(1);
  const stoppedAt = await status(page, 'Time').innerText();
  for (const key of ['d', 'h']) await page.keyboard.press(key);
  await page.waitForTimeout(1100);
  expect(await told.count()).toBe(1);
  expect(await status(page, 'Time').innerText()).toBe(stoppedAt);

  await page.keyboard.press('s');
  await expect(page.getByRole('dialog')).toContainText('lost touch');
  await page.keyboard.press('Escape');
  expect(await told.count()).toBe(1);

  await line.mend();
  await page.keyboard.press('h');
  await expect(told).toHaveCount(0);
  await expect(status(page, 'Time')).not.toHaveText(stoppedAt);
});
