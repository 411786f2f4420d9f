// Starts an installed Baize, plays, kills it and finds the game again:
// `npm run check:installed -- /opt/Baize/baize`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { chromium, expect, type Page } from '@playwright/test';
import { TableDriver } from '../../build/driver/table';
import { stopProcess } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';

const [program] = process.argv.slice(2);
assert(program, 'Name the installed program.');
const folder = scratchFolder();

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Its fuses shut out Playwright's Electron driver, so it is driven as a Chromium. */
async function withTable<T>(
  launch: string[],
  use: (table: TableDriver, page: Page) => Promise<T>,
): Promise<T> {
  const port = await freePort();
  const flags = [`--remote-debugging-port=${port}`, `--data-dir=${folder}`, ...launch];
  const app = spawn(program, flags, { stdio: 'inherit' });
  try {
    let page!: Page;
    await expect(async () => {
      const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
      [page] = browser.contexts()[0].pages();
      assert(page);
    }).toPass({ timeout: 60_000 });
    const table = new TableDriver(page);
    await table.atRest();
    return await use(table, page);
  } finally {
    await stopProcess(app, 'SIGKILL');
  }
}

const left = await withTable(['--game=klondike', '--deal=1'], async (table, page) => {
  await table.play('s', 's');
  // Nothing else shows that the solver's thread starts from inside the asar.
  await page.keyboard.press('h');
  await expect(page.locator('.table-speech')).toContainText('Hint:', { timeout: 30_000 });
  return table.piles();
});
assert.deepEqual(await withTable([], (table) => table.piles()), left);
console.log('The installed app started, took two moves, gave a hint, and resumed after a kill.');
