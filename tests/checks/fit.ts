// Tours every screen in a language, saves contact sheets, and lists the text that does not fit:
// `npm run check:fit -- [LANGUAGE] [--window 800x600] [--size 200] [--contrast] [--folder DIR]`.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LANGUAGES, PSEUDO_LANGUAGE } from '#shared/messages/languages';
import { Baize } from '../../build/driver/baize';
import { launchChromium, runInBrowser } from '../../build/driver/hosts';
import { saveSheet } from '../../build/pictures/sheet';
import { misfitsOn } from './fit/misfits';
import { tour } from './fit/tour';

const [ACROSS, PER_SHEET] = [3, 12];
/** For a screen's answer to come from the host. */
const SETTLE_MS = 250;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    window: { type: 'string', default: '800x600' },
    size: { type: 'string' },
    contrast: { type: 'boolean' },
    folder: { type: 'string', default: 'test-results/fit' },
  },
});
const [language = 'en'] = positionals;
if (![...LANGUAGES, PSEUDO_LANGUAGE].includes(language)) {
  throw new Error(`There is no assets/messages/${language}.`);
}
const [width, height] = values.window.split('x').map(Number);

const browser = await launchChromium();
const baize = new Baize((start) => runInBrowser(browser, start));
const pictures: [string, Buffer][] = [];
const misfits = new Set<string>();

async function look(name: string): Promise<void> {
  const { page } = baize;
  await page.waitForTimeout(SETTLE_MS);
  pictures.push([name, await page.screenshot({ type: 'jpeg', quality: 90 })]);
  for (const misfit of await misfitsOn(page)) {
    if (!misfits.has(misfit)) console.log(`${name}: ${misfit}`);
    misfits.add(misfit);
  }
}

try {
  const settings = { size: values.size ? Number(values.size) : 'auto' };
  const prepare = (page) =>
    page.emulateMedia(values.contrast ? { forcedColors: 'active', colorScheme: 'dark' } : {});
  await tour(baize, { language, size: { width, height }, settings, prepare }, look);
} finally {
  await baize.dispose();
  mkdirSync(values.folder, { recursive: true });
  const sheet = await browser.newPage();
  for (let first = 0; first < pictures.length; first += PER_SHEET) {
    const path = join(values.folder, `${language}-${first / PER_SHEET + 1}.png`);
    await saveSheet(sheet, pictures.slice(first, first + PER_SHEET), ACROSS, path);
  }
  await browser.close();
}
for (const fault of baize.faults) console.error(`The page reported: ${fault}`);
console.log(`${pictures.length} views, and ${misfits.size} things that do not fit.`);
process.exitCode = misfits.size + baize.faults.length > 0 ? 1 : 0;
