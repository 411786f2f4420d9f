import { spawn } from 'node:child_process';
import { english } from '#shared/messages/english';
import { message } from '#shared/messages/message';
import { sandboxFlags } from '../host/sandbox';
import { findChromium } from './find-chromium';

async function openDefaultBrowser(address: string): Promise<void> {
  const explain = () => console.error(english.format(message('host-no-browser')));
  try {
    const { default: open } = await import('open');
    (await open(address)).on('error', explain);
  } catch {
    explain();
  }
}

/** Shows the page in a window without tabs or an address bar, if a browser here can do that. */
export async function openWindow(address: string): Promise<void> {
  const chromium = findChromium();
  if (!chromium) return openDefaultBrowser(address);
  const flags = [`--app=${address}`, '--window-size=1280,800', '--no-first-run', ...sandboxFlags()];
  const browser = spawn(chromium, flags, { detached: true, stdio: 'ignore' });
  browser.on('error', () => void openDefaultBrowser(address));
  browser.on('exit', (status) => status && void openDefaultBrowser(address));
  browser.unref();
}
