import type { Command } from 'commander';
import type { LoadGames } from './load-games';

export function addReviewCommand(program: Command, loadGames: LoadGames): void {
  program
    .command('review')
    .description('judge each move of each position line, from the cards seen before it')
    .argument('[files...]', 'position lines; standard input if absent, or for -')
    .action(async (files: string[]) =>
      (await import('./review')).printReviews(await loadGames(), files),
    );
}
