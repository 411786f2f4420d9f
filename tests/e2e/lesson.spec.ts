import { TableDriver } from '../../build/driver/table';
import { audit } from './harness/audit';
import { INSTANT, status } from './harness/scenes';
import { expect, test } from './harness/test';

test('a new game offers a lesson once, which leaves the game as it was', async ({ baize }) => {
  const page = await baize.open({ game: 'golf', deal: 1, settings: INSTANT });
  await baize.table.play('s');
  const before = await baize.table.piles();
  await page.getByRole('button', { name: 'Take a Lesson' }).click();
  const lesson = page.getByRole('dialog', { name: 'Learn Golf' });
  const practice = new TableDriver(page, 'dialog');
  await expect(lesson.locator('.pile-labels span')).toHaveText(['Tableau', 'Foundation', 'Stock']);
  await lesson.getByRole('button', { name: 'Next' }).click();

  await practice.gesture('s');
  await expect(lesson).toContainText('this step is about another kind');
  await audit(page, 'a lesson');
  for (const step of [2, 3]) {
    await expect(lesson).toContainText(`Step ${step} of 4`);
    await practice.play(await lesson.locator('[data-move]').getAttribute('data-move'));
  }
  await lesson.getByRole('button', { name: 'Play' }).click();
  expect(await baize.table.piles()).toEqual(before);
  await expect(status(page, 'Moves')).toHaveText('1');
  await expect(page.locator('.lesson-offer')).toBeHidden();

  await page.keyboard.press('Shift+I');
  await expect(page.getByRole('complementary', { name: 'Rules of Golf' })).toContainText('Goal');
  await baize.table.play('s');
  await expect(status(page, 'Moves')).toHaveText('2');
});
