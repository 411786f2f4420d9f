// Photographs every game's table, for a person to look over: `npm run sheets -- [OPTIONS] [GAME...]`.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { seededRandom } from '#shared/cards/shuffle';
import { GAMES } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { launchChromium } from '../driver/hosts';
import { startHost } from '../driver/host-process';
import { scratchFolder } from '../driver/scratch';
import { connectBridge } from '../driver/socket-bridge';
import { saveSheet } from './sheet';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '1280x800' },
    moves: { type: 'string', default: '0' },
    across: { type: 'string', default: '6' },
    folder: { type: 'string', default: 'test-results/sheets' },
  },
});
const [width, height] = values.size.split('x').map(Number);
const across = Number(values.across);
const perSheet = across * across;
const ids = positionals.length > 0 ? positionals : GAMES.map(({ id }) => id);

const host = await startHost(scratchFolder());
const bridge = connectBridge(host.address);
unwrap(await bridge.call('changeSettings', { animationSpeed: 'instant', autoMove: 'off' }));
const browser = await launchChromium();
const [table, sheet] = [
  await browser.newPage({ viewport: { width, height } }),
  await browser.newPage(),
];
table.on('pageerror', (error) => console.error(error));
await table.goto(host.address);

async function photograph(game: string): Promise<Buffer> {
  const random = seededRandom(1);
  let { view } = unwrap(await bridge.call('newDeal', { game, deal: 1 }));
  for (let made = 0; made < Number(values.moves) && view.moves.length > 0; made++) {
    const { move } = view.moves[random(view.moves.length)];
    ({ view } = unwrap(await bridge.call('play', { move })));
  }
  await table.waitForTimeout(60);
  return table.locator('.table-surface[aria-busy=false]').screenshot({ type: 'jpeg', quality: 90 });
}

mkdirSync(values.folder, { recursive: true });
for (let first = 0; first < ids.length; first += perSheet) {
  const pictures: [string, Buffer][] = [];
  for (const id of ids.slice(first, first + perSheet)) pictures.push([id, await photograph(id)]);
  await saveSheet(sheet, pictures, across, join(values.folder, `${first / perSheet + 1}.png`));
}
await Promise.all([browser.close(), host.stop()]);
