import { INSTANT, status } from './harness/scenes';
import { expect, test } from './harness/test';

test('keys work on a Russian keyboard, and on Wayland the clock stops with the focus', async ({
  baize,
}) => {
  const page = await baize.open({
    game: 'klondike',
    deal: 1,
    settings: { ...INSTANT, autoMove: 'off' },
    env: { XDG_SESSION_TYPE: 'wayland' },
  });
  const devTools = await page.context().newCDPSession(page);
  const CONTROL = 2;
  const press = (key: string, code: string, modifiers = 0) =>
    devTools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, modifiers });
  const waste = baize.table.pile('w').locator('[data-card]');
  await press('в', 'KeyD');
  await expect(waste).toHaveCount(1);
  await press('я', 'KeyZ', CONTROL);
  await expect(waste).toHaveCount(0);
  await press('н', 'KeyY', CONTROL);
  await expect(waste).toHaveCount(1);

  // Playwright keeps every page focused, so this is what a minimised window would be told.
  const setFocus = (hasFocus: boolean) =>
    page.evaluate((focused) => {
      document.hasFocus = () => focused;
      dispatchEvent(new Event(focused ? 'focus' : 'blur'));
    }, hasFocus);
  await setFocus(false);
  // Calls are answered in order, so the clock has stopped once this one is.
  await baize.table.play('s');
  const stopped = await status(page, 'Time').innerText();
  await page.waitForTimeout(1200);
  await expect(status(page, 'Time')).toHaveText(stopped);
  await setFocus(true);
  await expect(status(page, 'Time')).not.toHaveText(stopped);

  await press('б', 'Comma', CONTROL);
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});
