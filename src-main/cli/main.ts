#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { addGameCommands } from './game-commands';
import { addHintCommands } from './hint-commands';
import { addOpenCommand } from './open-command';
import { complain, print } from './output';
import { addReviewCommand } from './review-command';
import { addSolveCommand } from './solve-command';

const loadGames = async () => (await import('#shared/games/catalogue')).CATALOGUE;

const program = new Command('baize')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .configureOutput({ writeOut: (text) => void print(text) })
  // Commander would exit at once, before a failure to write the help is known.
  .exitOverride();

// Each command imports its own workings when it runs, so that none waits for another's.
addGameCommands(program, loadGames);
addSolveCommand(program, loadGames);
addHintCommands(program, loadGames);
addReviewCommand(program, loadGames);
// Last, since a command inherits what its parent allows, and only this one takes any word.
addOpenCommand(program, loadGames);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode ||= error.exitCode;
  } else {
    complain(error);
    process.exit();
  }
});
