import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';
import { expect, test } from './harness/test';

test('a build that knows its repository leads to the releases page', async ({ chromium }) => {
  test.skip(!chromium, "tests/electron has Electron's part");
  const requests = [];
  const site = createServer(({ url, headers }, response) => {
    requests.push({ url, referer: headers.referer });
    response.end();
  }).listen(0, '127.0.0.1');
  await once(site, 'listening');

  const copy = scratchFolder();
  for (const path of ['out', 'package.json']) cpSync(path, join(copy, path), { recursive: true });
  const file = join(copy, 'out/repository.txt');
  const page = await chromium.newPage();
  const item = page.getByRole('menuitem', { name: 'Get the Latest Version' });
  async function inMenu(repository, use) {
    writeFileSync(file, repository);
    const command = [process.execPath, join(copy, 'out/cli/baize.js')];
    const host = await startHost(scratchFolder(), { command });
    try {
      await page.goto(host.address);
      await page.getByRole('button', { name: 'More' }).click();
      await expect(page.getByRole('menuitem', { name: 'About Baize' })).toBeVisible();
      await use();
    } finally {
      await host.stop();
    }
  }

  await inMenu('', () => expect(item).toHaveCount(0));
  await inMenu(`http://127.0.0.1:${site.address().port}/baize`, async () => {
    expect(requests).toEqual([]);
    const [opened] = await Promise.all([page.context().waitForEvent('page'), item.click()]);
    await opened.waitForLoadState();
    // The page's own address holds the token.
    expect(requests[0]).toEqual({ url: '/baize/releases/latest', referer: undefined });
    expect(await opened.evaluate(() => window.opener)).toBeNull();
  });
  await page.context().close();
  site.close();
});
