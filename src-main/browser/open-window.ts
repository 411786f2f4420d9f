import { spawn } from 'node:child_process';
import { message } from '#shared/messages/message';
import type { Words } from '#shared/messages/words';
import { sandboxFlags } from '../host/sandbox';
import { findChromium } from './find-chromium';

async function openDefaultBrowser(address: string, words: Words): Promise<void> {
  const explain = () => console.error(words.format(message('host-no-browser')));
  try {
    const { default: open } = await import('open');
    (await open(address)).on('error', explain);
  } catch {
    explain();
  }
}

/** Shows the page in a window without tabs or an address bar, if a browser here can do that. */
export async function openWindow(address: string, words: Words): Promise<void> {
  const chromium = findChromium();
  if (!chromium) return openDefaultBrowser(address, words);
  const flags = [`--app=${address}`, '--window-size=1280,800', '--no-first-run', ...sandboxFlags()];
  const browser = spawn(chromium, flags, { detached: true, stdio: 'ignore' });
  browser.on('error', () => void openDefaultBrowser(address, words));
  browser.on('exit', (status) => status && void openDefaultBrowser(address, words));
  browser.unref();
}
