import type { Registry } from '#shared/games/registry';
import { english } from '#shared/messages/english';
import { message } from '#shared/messages/message';
import { unwrap } from '#shared/result';
import { claimFolder, type Owner } from '../host/folder-lock';
import { builtFolder } from '../host/folders';
import { environmentLanguages, systemLanguages } from '../host/language';
import { onStopSignal } from '../host/signals';
import { startServices } from '../host/start-services';
import type { Launch } from '../services/services';
import { openWindow } from './open-window';
import { servePage } from './server';

/** Long enough for a reload, or for a closed tab to be brought back. */
const LINGER_MS = 10_000;

interface BrowserOptions {
  games: Registry;
  dataFolder: string;
  request: Launch;
  /** Start a browser, and end when its last page has closed. */
  open: boolean;
}

async function serve({ games, dataFolder, request, open }: BrowserOptions): Promise<Owner> {
  const running = startServices(dataFolder, games, systemLanguages(environmentLanguages()));
  unwrap(running.launch(request));
  let linger: NodeJS.Timeout | undefined;
  const server = await servePage({
    pageFolder: builtFolder('renderer'),
    router: running.router,
    onPageCount(count) {
      clearTimeout(linger);
      if (open && count === 0) linger = setTimeout(quit, LINGER_MS);
    },
  });

  function quit(): void {
    server.close();
    void running.close().finally(() => process.exit(0));
  }
  onStopSignal(quit);
  await running.storage.saved();
  return { address: server.address, launch: running.launch };
}

export async function runBrowserHost(options: BrowserOptions): Promise<void> {
  const claim = await claimFolder(options.dataFolder, options.request, () => serve(options));
  const address = unwrap(claim.welcome);
  if (!claim.owner) console.error(english.format(message('host-already-running')));
  if (!address) return;
  console.log(address);
  if (options.open) await openWindow(address);
}
