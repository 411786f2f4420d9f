// Takes every game's lesson, whole and as the difference from its closest relative:
// `npm run check:lessons -- [GAME...]`. The unit tests take a sample.
import { GAMES } from '#shared/games/catalogue';
import { closestRelative } from '#shared/lessons/relative';
import { takeLesson } from '../support/lesson-check';

const ids = process.argv.slice(2);
const games = GAMES.filter(({ id }) => ids.length === 0 || ids.includes(id));
const tally = { whole: 0, short: 0, moves: 0, longest: 0, faults: 0 };
for (const game of games) {
  const relative = closestRelative(game, GAMES);
  for (const known of relative ? [undefined, relative] : [undefined]) {
    const { lesson, faults } = takeLesson(game.rules, known?.rules);
    for (const fault of faults)
      console.log(`${game.id}${known ? ` after ${known.id}` : ''}: ${fault}`);
    tally[known ? 'short' : 'whole']++;
    tally.moves += lesson.steps.length;
    tally.longest = Math.max(tally.longest, lesson.steps.length);
    tally.faults += faults.length;
  }
}
const { whole, short, moves, longest, faults } = tally;
console.log(
  `${whole} whole lessons and ${short} short ones: ${moves} moves, at most ${longest} in one, ${faults} faults`,
);
process.exitCode = faults > 0 ? 1 : 0;
