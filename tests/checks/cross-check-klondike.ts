// Holds the Klondike search against plain searches: `npm run check:klondike -- [POSITIONS]`.
// The unit tests run a short part of it.
import { crossCheck, smallKlondike, wholeKlondike } from '../support/klondike-check';
import { winnableByMoves, winnableByMacros } from '../support/klondike-check';

const FIRST_SEED = 1_000_000;

const count = Number(process.argv[2] ?? 10_000);
const small = crossCheck(smallKlondike, winnableByMoves, FIRST_SEED, count, 5000);
console.log('Small positions, against every move of the engine:', small);
const whole = crossCheck(wholeKlondike, winnableByMacros, FIRST_SEED, count / 5, 5000);
console.log('Whole deals, against every macro without prunings:', whole);
process.exitCode = small.wrongSeeds.length + whole.wrongSeeds.length > 0 ? 1 : 0;
