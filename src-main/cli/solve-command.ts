import { InvalidArgumentError, type Command } from 'commander';
import type { LoadGames } from './load-games';

const DEFAULT_MS = 1000;

export function addSolveCommand(program: Command, loadGames: LoadGames): void {
  program
    .command('solve')
    .description('say whether each position line can be won, and how')
    .argument('[files...]', 'position lines; standard input if absent, or for -')
    .option('--ms <n>', 'the most milliseconds to spend on each', parseMs, DEFAULT_MS)
    .action(async (files: string[], { ms }: { ms: number }) =>
      (await import('./solve')).printSolutions(await loadGames(), files, ms),
    );
}

function parseMs(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number of milliseconds, such as 1000.');
}
