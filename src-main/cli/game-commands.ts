import type { Command } from 'commander';
import type { LoadGames } from './load-games';

export function addGameCommands(program: Command, loadGames: LoadGames): void {
  const workings = () => import('./games');
  program
    .command('games')
    .description('list every game')
    .action(async () => (await workings()).printGames(await loadGames()));
  program
    .command('deal')
    .description('print numbered deals as position lines')
    .argument('<id>', "a game's id, or its file")
    .argument('<numbers...>', "the deals' numbers")
    .action(async (id: string, numbers: string[]) =>
      (await workings()).printDeals(await loadGames(), id, numbers),
    );
  program
    .command('rules')
    .description("print a game's file, to edit and share")
    .argument('<id>', "a game's id, or a file to check")
    .action(async (id: string) => (await workings()).printRules(await loadGames(), id));
  program
    .command('read')
    .description("print other programs' boards as position lines")
    .argument('[files...]', 'a board to each; standard input if absent, or for -')
    .option('--game <id>', 'the game that they are of, unless they say')
    .action(async (files: string[], { game }: { game?: string }) =>
      (await import('./read')).printBoards(await loadGames(), files, game),
    );
  program
    .command('moves')
    .description('list the legal moves of each position line')
    .argument('[files...]', 'position lines; standard input if absent, or for -')
    .action(async (files: string[]) => (await workings()).printMoves(await loadGames(), files));
  program
    .command('daily')
    .description("print each day's challenge")
    .argument('[dates...]', 'YYYY-MM-DD; today if absent')
    .option('--all', 'the quick and the hard one too, each with its goal')
    .action(async (dates: string[], options: { all?: boolean }) =>
      (await import('./daily')).printDailies(dates, options),
    );
}
