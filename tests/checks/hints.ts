// Follows the hints to the end in every game, with auto-move off, safe and always, from the deal and
// from random play: `npm run check:hints -- [ROUNDS] [GAME...]`. The unit tests run a short part of it.
import { GAMES } from '#shared/games/catalogue';
import { faultIn, SLIGHT_LIMITS } from '../support/hint-check';

const MODES = ['off', 'safe', 'always'] as const;

const [rounds = '6', ...ids] = process.argv.slice(2);
const games = GAMES.filter(({ id }) => ids.length === 0 || ids.includes(id));
const tally = { hints: 0, askedAgain: 0 };
let faults = 0;
for (let round = 0; round < Number(rounds); round++) {
  for (const [index, game] of games.entries()) {
    const walk = {
      deal: 100 + round,
      limits: SLIGHT_LIMITS,
      autoMove: MODES[(round + index) % 3],
      ownMoves: (round + index) % 2 === 0 ? 0 : 25,
      mostHints: Infinity,
      askAgainEvery: 50,
    };
    const fault = faultIn(game, walk, tally);
    if (fault) console.log(fault);
    faults += Number(fault !== undefined);
  }
}
console.log(`${tally.hints} hints, ${tally.askedAgain} asked for again, ${faults} faults`);
process.exitCode = faults > 0 ? 1 : 0;
