import type { Page } from '@playwright/test';
import type { Listener } from '../../../build/orca/listener';
import { WAYS_TO_SCREENS } from '../../e2e/harness/screens';

const MOST_TABS = 8;
const QUIET_MS = 600;
/** A stop at which Orca has only a role to give. */
const NAMELESS =
  /^((push|toggle|radio) button|check box|combo box|entry|slider|panel|section|image)( clickable)?\.?$/m;

/** What must be heard on some screens, after a key or as they open. */
const TELLINGS: Record<string, { key?: string; says: RegExp }> = {
  calendar: { key: 'Left', says: /\d{4}\W+[A-Z]\w+/ },
  seeEveryCard: { says: /assisted/ },
};

const XDOTOOL_KEYS = { ',': 'comma', '?': 'question' };

/** Takes the ways to the screens by real keys, since what Orca says depends on the last one. */
function throughDesktop(orca: Listener, page: Page): Page {
  async function press(key: string) {
    await orca.silence(QUIET_MS);
    await orca.press(
      XDOTOOL_KEYS[key] ?? key.replace(/^Shift\+./, (keys) => keys.toLowerCase()),
      /^/,
    );
  }
  const locator = (selector: string) => ({
    first: () => locator(selector),
    click: () =>
      page
        .locator(selector)
        .first()
        .focus()
        .then(() => press('Return')),
  });
  return { keyboard: { press }, locator } as unknown as Page;
}

/** Opens each screen, tabs through it, and closes it. Gives what a listener would miss. */
export async function hearScreens(orca: Listener, page: Page, only: string[]): Promise<string[]> {
  const faults: string[] = [];
  const dialogs = page.locator('dialog[open]');
  for (const [name, open] of Object.entries(WAYS_TO_SCREENS)) {
    if (only.length > 0 && !only.includes(name)) continue;
    orca.begin(`\n== ${name}`);
    await open(throughDesktop(orca, page));
    const title = await page.locator(`[data-screen="${name}"] h2`).first().innerText();
    await orca
      .hear(new RegExp(title.replace(/\W/g, '.')))
      .catch(() => faults.push(`${name}: its title is not said.`));
    await orca.silence(2 * QUIET_MS);
    const telling = TELLINGS[name];
    if (telling?.key) await orca.press(telling.key, /\w/);
    if (telling && !telling.says.test(await orca.silence(2 * QUIET_MS)))
      faults.push(`${name}: nothing like ${telling.says} is said.`);

    const stops = new Set<string>();
    for (let pressed = 0; pressed < MOST_TABS; pressed++) {
      await orca.press('Tab', /^tab\s*\n.+/im);
      const said = (await orca.silence(QUIET_MS)).replace(/^.*?^tab\s*\n/ims, '').trim();
      if (NAMELESS.test(said)) faults.push(`${name}: a ${said} has no name.`);
      if (stops.has(said)) break;
      stops.add(said);
    }
    while ((await dialogs.count()) > 0) {
      await orca.press('Escape', /^escape/im);
      await orca.silence(QUIET_MS);
    }
    // The table must have its keys back. An arrow would name a pile even if Orca had kept them.
    await orca.press('w', /waste: /i);
    await orca.press('1', /column 1: /i);
  }
  return faults;
}
