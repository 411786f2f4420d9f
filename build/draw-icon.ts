// Draws the icons that the window and the installers use from assets/icon.svg: `npm run icons`.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from '../src-main/browser/find-chromium';
import { makeIcns, makeIco, type Draw } from './icon-formats';

/** The drawing has the margin that macOS expects. On Windows an icon fills its square. */
const [WHOLE, WITHOUT_MARGIN] = ['0 0 1024 1024', '48 54 928 928'];

const svg = readFileSync('assets/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();

const drawing =
  (viewBox: string): Draw =>
  async (size) => {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: 0">${svg.replace(WHOLE, viewBox)}</body>`);
    return page.screenshot({ omitBackground: true });
  };

writeFileSync('assets/icon-512.png', await drawing(WHOLE)(512));
writeFileSync('assets/icon.icns', await makeIcns(drawing(WHOLE)));
writeFileSync('assets/icon.ico', await makeIco(drawing(WITHOUT_MARGIN)));
await browser.close();
