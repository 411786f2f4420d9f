import type { Command } from 'commander';
import type { LoadGames } from './load-games';

export function addHintCommands(program: Command, loadGames: LoadGames): void {
  const workings = () => import('./hints');
  program
    .command('hint')
    .description('advise a move for each position line, from the cards seen so far')
    .argument('[files...]', 'position lines; standard input if absent, or for -')
    .action(async (files: string[]) => (await workings()).printHints(await loadGames(), files));
  program
    .command('autoplay')
    .description('follow the hints from each position line to the end')
    .argument('[files...]', 'position lines; standard input if absent, or for -')
    .action(async (files: string[]) => (await workings()).printAutoplays(await loadGames(), files));
}
