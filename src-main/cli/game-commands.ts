import type { Command } from 'commander';

export function addGameCommands(program: Command): void {
  const workings = () => import('./games');
  program
    .command('games')
    .description('list every game')
    .action(async () => (await workings()).printGames());
  program
    .command('deal')
    .description('print numbered deals as position lines')
    .argument('<id>', "a game's id")
    .argument('<numbers...>', "the deals' numbers")
    .action(async (id: string, numbers: string[]) => (await workings()).printDeals(id, numbers));
  program
    .command('moves')
    .description('list the legal moves of each position line')
    .argument('[files...]', 'position lines; standard input if absent, or for -')
    .action(async (files: string[]) => (await workings()).printMoves(files));
  program
    .command('daily')
    .description("print each day's challenge")
    .argument('[dates...]', 'YYYY-MM-DD; today if absent')
    .action(async (dates: string[]) => (await import('./daily')).printDailies(dates));
}
