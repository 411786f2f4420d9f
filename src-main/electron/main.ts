import { app, dialog, powerMonitor, shell } from 'electron';
import { CATALOGUE } from '#shared/games/catalogue';
import { isOwnId } from '#shared/games/own/own-game';
import { english } from '#shared/messages/english';
import { chooseLanguage, loadWords } from '#shared/messages/languages';
import { message, type Text } from '#shared/messages/message';
import { unwrap } from '#shared/result';
import { claimFolder } from '../host/folder-lock';
import { resolveDataFolder } from '../host/folders';
import { systemLanguages } from '../host/language';
import { parseLaunchOptions, REFUSED_TO_START } from '../host/launch-options';
import { onStopSignal } from '../host/signals';
import { startServices } from '../host/start-services';
import type { Launch } from '../services/services';
import { prepareChromium } from './chromium';
import { followDownloads } from './downloads';
import { offerTextMenu, setMenu } from './menu';
import { servePage } from './protocol';
import { lockDownSession } from './session';
import { bringForward, grantGesture, openWindow } from './window';

const languages = () => systemLanguages(app.getPreferredSystemLanguages());

async function run(dataFolder: string, request: Launch) {
  await app.whenReady();
  const running = startServices(dataFolder, CATALOGUE, languages());
  const { words } = running;
  unwrap(running.launch(request));
  lockDownSession();
  servePage();
  followDownloads(running);
  const showMenu = () =>
    setMenu(words, (command) => {
      void grantGesture(window).then(() => running.router.emit('command', command));
    });
  await words.ready;
  showMenu();
  words.listen(showMenu);
  const window = openWindow(running);
  offerTextMenu(words, window);

  app.on('second-instance', () => bringForward(window));
  powerMonitor.on('suspend', () => running.router.setAsleep(true));
  powerMonitor.on('resume', () => running.router.setAsleep(false));
  onStopSignal(() => app.quit());
  // Windows sends no quit events when it shuts down.
  window.on('session-end', () => void running.close());
  app.on('will-quit', (event) => {
    event.preventDefault();
    void running.close().finally(() => app.exit(0));
  });

  return (later: Launch) => {
    bringForward(window);
    return running.launch(later);
  };
}

async function refuse(reason: Text): Promise<void> {
  console.error(`baize: ${english.format(reason)}`);
  // On Linux there is no dialog until Electron is ready. Left to itself, it would then make its
  // profile in the default data folder.
  prepareChromium();
  await app.whenReady();
  const words = await loadWords(chooseLanguage(languages()));
  dialog.showErrorBox(words.format(message('host-cannot-start-title')), words.format(reason));
  app.exit(REFUSED_TO_START);
}

async function start(): Promise<void> {
  const { dataDir, ...request } = parseLaunchOptions(process.argv.slice(1));
  // Before a data folder is made for it. Only that folder knows the player's own games.
  const game =
    request.game !== undefined && !isOwnId(request.game) && CATALOGUE.named(request.game);
  if (game && !game.ok) return refuse(game.error);
  const dataFolder = resolveDataFolder(dataDir);
  prepareChromium(dataFolder);
  // This lets a second instance pass the focus to the first. Its answer goes unused, because it is
  // also "no" on a full disk and knows nothing of the browser host: the folder's own lock decides.
  app.requestSingleInstanceLock();

  const claim = await claimFolder(dataFolder, request, async () => ({
    launch: await run(dataFolder, request),
  }));
  if (claim.owner) return;
  if (!claim.welcome.ok) return refuse(claim.welcome.error);
  const address = claim.welcome.value;
  if (address) await app.whenReady().then(() => shell.openExternal(address));
  app.exit(0);
}

// Not awaited: Electron cannot become ready until this module has finished.
start().catch((error: unknown) => refuse(error instanceof Error ? error.message : String(error)));
