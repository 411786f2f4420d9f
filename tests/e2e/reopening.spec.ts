import { INSTANT } from './harness/scenes';
import { expect, test } from './harness/test';

test('a paused game reopens paused, and resumes with the auto-move chosen meanwhile', async ({
  baize,
}) => {
  const settings = { ...INSTANT, autoMove: 'off' };
  let page = await baize.open({ game: 'klondike', deal: 1, settings });
  await baize.table.play('s');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.keyboard.press('ControlOrMeta+,');
  await page.getByRole('radio', { name: 'Always' }).check();
  await page.keyboard.press('Escape');
  const home = () => baize.page.locator('[data-pile^="f"] [data-card]');
  await expect(home()).toHaveCount(0);

  page = await baize.open({ size: { width: 800, height: 600 } });
  const resume = page.getByRole('button', { name: 'Resume' });
  await expect(resume).toBeFocused();
  await resume.click();
  await expect(home().first()).toHaveAttribute('data-card', /^A/);
});
