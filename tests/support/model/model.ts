import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import fc from 'fast-check';
import backups from './commands/backups';
import boards from './commands/boards';
import dailies from './commands/dailies';
import deals from './commands/deals';
import help from './commands/help';
import moves from './commands/moves';
import ownGames from './commands/own-games';
import restarts from './commands/restarts';
import settings from './commands/settings';
import { Player } from './player';

/** A file to each feature. */
const COMMANDS = [
  moves,
  deals,
  boards,
  settings,
  help,
  dailies,
  backups,
  ownGames,
  restarts,
].flat();

/** The services' random deals are counted out instead, so that a seed always gives the same run. */
function countOutDeals() {
  let deal = 1000;
  crypto.randomInt = () => deal++;
  syncBuiltinESMExports();
}

/** Plays random sessions, and throws the shortest that breaks an invariant. Gives the steps made. */
export async function playSessions(parameters) {
  let steps = 0;
  const sessions = fc.commands(COMMANDS, { maxCommands: 40, size: 'max' });
  const property = fc.asyncProperty(sessions, async (commands) => {
    countOutDeals();
    const player = new Player();
    await player.start();
    try {
      await fc.asyncModelRun(() => ({ model: {}, real: player }), commands);
    } finally {
      for (const machine of player.machines) await machine.stop();
      steps += player.steps;
    }
  });
  await fc.assert(property, parameters);
  return steps;
}
