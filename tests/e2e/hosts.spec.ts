import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TableDriver } from '../../build/driver/table';
import { expect, test } from './harness/test';

const QUICK = { game: 'klondike', deal: 1, settings: { animationSpeed: 'instant' } };

test('after a kill, the same game is back with its clock, undo and redo', async ({ baize }) => {
  await baize.open(QUICK);
  const seen = [await baize.table.piles()];
  for (const wait of [1100, 0, 0]) {
    await baize.table.play('s');
    seen.push(await baize.table.piles());
    await baize.page.waitForTimeout(wait);
  }
  await baize.table.changedBy(() => baize.page.keyboard.press('ControlOrMeta+Z'));
  await baize.kill();

  const page = await baize.open();
  expect(await baize.table.piles()).toEqual(seen[2]);
  expect(await page.locator('body').innerText()).toMatch(/0:(?!00)\d\d/);
  for (const [button, step] of [
    ['Redo', 3],
    ['Undo', 2],
    ['Undo', 1],
    ['Undo', 0],
  ]) {
    await page.getByRole('button', { name: button, exact: true }).click();
    await expect.poll(() => baize.table.piles()).toEqual(seen[step]);
  }
});

test('the player is told of a damaged file, and the game is still there', async ({ baize }) => {
  await baize.open(QUICK);
  await baize.table.play('s');
  const piles = await baize.table.piles();
  await baize.quit();
  const file = join(baize.folder, 'games', 'klondike.json');
  writeFileSync(file, readFileSync(file).subarray(0, 40));

  const page = await baize.open();
  await expect(page.getByText('Its last good copy is in use').first()).toBeVisible();
  expect(await baize.table.piles()).toEqual(piles);
});

test('play goes on while it cannot be saved, and the player is told', async ({ baize }) => {
  const page = await baize.open(QUICK);
  // Every write passes through here.
  const staging = join(baize.folder, 'staging');
  rmSync(staging, { recursive: true, force: true });
  writeFileSync(staging, '');
  await baize.table.play('s', 's');
  await expect(page.getByText('not being saved').first()).toBeVisible();

  rmSync(staging);
  await expect(page.getByText('being saved again').first()).toBeVisible();
  const piles = await baize.table.piles();
  await baize.kill();
  await baize.open();
  expect(await baize.table.piles()).toEqual(piles);
});

test('two tabs show one game', async ({ baize, host }) => {
  test.skip(host !== 'browser', 'Electron has one window.');
  const page = await baize.open(QUICK);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  const other = new TableDriver(tab);
  await other.atRest();
  for (const [player, watcher] of [
    [other, baize.table],
    [baize.table, other],
  ]) {
    await player.play('s');
    await expect.poll(() => watcher.piles()).toEqual(await player.piles());
  }
});
