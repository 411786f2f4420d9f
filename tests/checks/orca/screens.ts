import type { Page } from '@playwright/test';
import type { Listener } from '../../../build/orca/listener';
import { WAYS_TO_SCREENS } from '../../e2e/harness/screens';

const MOST_TABS = 8;
const QUIET_MS = 600;
/** A stop at which Orca has only a role to give. */
const NAMELESS =
  /^((push|toggle|radio) button|check box|combo box|entry|slider|panel|section|image)( clickable)?\.?$/m;

/** Opens each screen, tabs through it, and closes it. Gives what a listener would miss. */
export async function hearScreens(orca: Listener, page: Page, only: string[]): Promise<string[]> {
  const faults: string[] = [];
  const dialogs = page.locator('dialog[open]');
  for (const [name, open] of Object.entries(WAYS_TO_SCREENS)) {
    if (only.length > 0 && !only.includes(name)) continue;
    orca.begin(`\n== ${name}`);
    await open(page);
    const title = await page.locator(`[data-screen="${name}"] h2`).first().innerText();
    await orca.hear(/\w{4}/);
    const opening = await orca.silence(2 * QUIET_MS);
    if (!opening.includes(title)) faults.push(`${name}: its title is not said.`);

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
    // The table must have its keys back.
    await orca.press('Right', /(column|stock|waste|foundation)[ \d]*: /i);
  }
  return faults;
}
