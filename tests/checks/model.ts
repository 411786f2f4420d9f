// The long run: `npm run check:model -- [SESSIONS] [SEED]`.
import { playSessions } from '../support/model/model';

const [numRuns = 5000, seed = 2] = process.argv.slice(2).map(Number);
if (![numRuns, seed].every((number) => Number.isInteger(number) && number >= 0)) {
  throw new Error('The number of sessions and the seed must be whole numbers.');
}

const steps = await playSessions({ numRuns, seed });
console.log(`${numRuns} sessions of ${steps} steps in all: no move lost, nothing changed unasked`);
