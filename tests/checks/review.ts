// Reviews the hints' own games, and the same games with one move made at random, and prints each
// review as a player would read it: `npm run check:review -- [DEALS] [GAME...]`.
import { english } from '#shared/messages/english';
import { positionAt } from '#shared/review/line';
import { Reviewer } from '#shared/review/reviewer';
import { summaryOf } from '#shared/review/summary';
import { verdictOf } from '#shared/review/verdict';
import { isWon } from '#shared/rules/goal';
import { factsOfMistake } from '../../src-renderer/screens/review/facts';
import { lineOf, playedOut, withSlip } from '../support/planted';

const FAMILIES =
  'klondike klondike-draw-3 freecell spider-1-suit yukon golf tripeaks pyramid canfield forty-thieves scorpion';
const MOST_MARKS_IN_100_MOVES = 0.5;

const [deals = '2', ...ids] = process.argv.slice(2);
const percent = (chance) => `${Math.round(100 * chance)}%`;

function read(name, line) {
  const reviewer = new Reviewer(line);
  Array.from(reviewer.steps());
  const review = summaryOf(reviewer, null);
  const { chances, mistakes, luck, accuracy, hindsight } = review;
  const { kind } = verdictOf(review, isWon(positionAt(line)));
  console.log(
    `${name}: ${kind}, accuracy ${accuracy}, ${JSON.stringify(hindsight)}, luck at ${luck.join()}`,
  );
  console.log(`  ${chances.map((chance) => Math.min(9, Math.floor(10 * chance))).join('')}`);
  for (const mistake of mistakes) {
    const { made, better } = factsOfMistake(line, mistake);
    const [was, is, why] = [made.words, better.words, better.reason].map((text) =>
      english.format(text),
    );
    const { at, mark, chance } = mistake;
    console.log(
      `  ${mark} at ${at}: ${was} (${percent(chance)}). ${is} (${percent(chances[at])}): ${why}`,
    );
  }
  return review;
}

const tally = { moves: 0, marks: 0, lostBySlip: 0, found: 0 };
for (const game of ids.length > 0 ? ids : FAMILIES.split(' ')) {
  for (let deal = 1; deal <= Number(deals); deal++) {
    const line = playedOut(lineOf(game, deal));
    tally.moves += line.moves.length;
    tally.marks += read(`${game} ${deal}`, line).mistakes.length;
    if (!isWon(positionAt(line))) continue;
    const at = line.moves.length >> 2;
    const slipped = withSlip(line, at, deal);
    if (isWon(positionAt(slipped))) continue;
    tally.lostBySlip++;
    const { mistakes } = read(`${game} ${deal}, slip at ${at}`, slipped);
    tally.found += Number(mistakes.some((mistake) => mistake.at === at));
  }
}
console.log(`${tally.marks} marks in ${tally.moves} hinted moves.`);
console.log(`${tally.found} marked of ${tally.lostBySlip} slips after which the hints lost.`);
process.exitCode = (100 * tally.marks) / tally.moves > MOST_MARKS_IN_100_MOVES ? 1 : 0;
