import { Command, InvalidArgumentError } from 'commander';
import { MAX_DEAL } from '#shared/cards/shuffle';
import { BROUGHT, HIGHEST_DEAL, LOWEST_DEAL } from '#shared/games/deal-numbers';
import type { Launch } from '../services/services';

interface LaunchOptions extends Launch {
  dataDir?: string;
}

export interface OpenOptions extends LaunchOptions {
  browser?: boolean;
  open: boolean;
}

/** The game may not be known yet, so it is asked later whether it has this deal. */
function parseDeal(text: string): number {
  const deal = Number(text);
  const isInRange = deal >= LOWEST_DEAL && deal <= HIGHEST_DEAL && deal !== BROUGHT;
  if (/^-?\d+$/.test(text) && isInRange) return deal;
  throw new InvalidArgumentError(
    `A deal is a whole number from 1 to ${MAX_DEAL}. FreeCell's go on to ${HIGHEST_DEAL}, with -1 and -2.`,
  );
}

/** An unset shell variable would otherwise scatter files over the current folder. */
function parseFolder(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('It must name a folder.');
}

/** The flags that both the `baize` command and the installed app take. */
const addLaunchOptions = (program: Command): Command =>
  program
    .option('--game <id>', 'open this game')
    .option('--deal <number>', 'open this numbered deal', parseDeal)
    .option('--data-dir <folder>', 'keep games, settings and statistics here', parseFolder);

/** With them, the command's own, which choose the host. */
export const addOpenOptions = (program: Command): Command =>
  addLaunchOptions(program)
    .option('--browser', 'use a browser instead of Electron, and print the address')
    .option('--no-open', 'start no browser');

/** The flags that hand a request on to another process. */
export const launchFlags = (dataFolder: string, { game, deal }: Launch): string[] =>
  Object.entries({ 'data-dir': dataFolder, game, deal }).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}=${value}`],
  );

/** Electron's arguments also hold the app's folder and Chromium's switches, which are let by. */
export const parseLaunchOptions = (words: string[]): LaunchOptions =>
  addLaunchOptions(new Command())
    .allowUnknownOption()
    .allowExcessArguments()
    .helpOption(false)
    .configureOutput({ outputError: () => undefined })
    .exitOverride(({ message }) => {
      throw new Error(message.replace('error: ', ''));
    })
    .parse(words, { from: 'user' })
    .opts();

/** Electron's exit status once it has told the player what is wrong, and a browser would not help. */
export const REFUSED_TO_START = 64;
