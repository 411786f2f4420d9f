import type { Command } from 'commander';
import { isOwnId } from '#shared/games/own/own-game';
import { unwrap } from '#shared/result';
import { resolveDataFolder } from '../host/folders';
import { addOpenOptions, type OpenOptions } from '../host/launch-options';
import type { LoadGames } from './load-games';

async function openApp(
  { game, deal, dataDir, browser, open }: OpenOptions,
  loadGames: LoadGames,
): Promise<void> {
  const dataFolder = resolveDataFolder(dataDir);
  const request = { game, deal };
  // Before a data folder is made for it. Only that folder knows the player's own games.
  if (game !== undefined && !isOwnId(game)) unwrap((await loadGames()).named(game));
  if (!browser) {
    const { runElectron } = await import('./run-electron');
    const ran = await runElectron(dataFolder, request);
    if (ran.ok) process.exit(ran.value);
    console.error(`${ran.error}, so Baize runs in a browser.`);
  }
  const [{ runBrowserHost }, games] = await Promise.all([
    import('../browser/browser-host'),
    loadGames(),
  ]);
  await runBrowserHost({ games, dataFolder, request, open });
}

/** These flags open the app. A script may pass those that choose no game with every call. */
function checkFlagsBefore(program: Command, command: Command): void {
  for (const option of program.options) {
    const name = option.attributeName();
    if (program.getOptionValueSource(name) !== 'cli') continue;
    const remark = `option '${option.long}' has no effect on '${command.name()}'`;
    if (name === 'game' || name === 'deal') program.error(`error: ${remark}`);
    console.error(`warning: ${remark}`);
  }
}

/** What `baize` does without a command: it opens the app. */
export function addOpenCommand(program: Command, loadGames: LoadGames): void {
  addOpenOptions(program)
    .hook('preSubcommand', checkFlagsBefore)
    .allowExcessArguments()
    .action((options: OpenOptions, { args: [word] }: Command) =>
      word === undefined
        ? openApp(options, loadGames)
        : program.error(`error: unknown command '${word}'`),
    );
}
