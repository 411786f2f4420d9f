// Reviews the hints' own games and prints each as a player would read it, then plants losing moves
// in those that were won: `npm run check:review -- [DEALS] [GAME...]`.
import { english } from '#shared/messages/english';
import { Judge } from '#shared/review/judge';
import { isOpen, positionAt } from '#shared/review/line';
import { Reviewer } from '#shared/review/reviewer';
import { summaryOf } from '#shared/review/summary';
import { verdictOf } from '#shared/review/verdict';
import { isWon } from '#shared/rules/goal';
import { midGameDeal } from '#shared/rules/mid-game';
import { factsOfMistake } from '../../src-renderer/screens/review/facts';
import { lineOf, playedOut, spell, withLosingMove } from '../support/planted';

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

const hinted = { moves: 0, marked: 0 };
const planted = { open: { moves: 0, marked: 0 }, hidden: { moves: 0, marked: 0 } };

function plantIn(line) {
  for (let first = 0; first < line.moves.length; first += 10) {
    const slipped = withLosingMove(line, first);
    if (!slipped) continue;
    const at = slipped.moves.length - 1;
    const before = positionAt(slipped, at);
    const tally = isOpen(before) ? planted.open : planted.hidden;
    const alone = { ...slipped, deal: midGameDeal(before), moves: slipped.moves.slice(at) };
    const { fault, chance, bestChance } = isOpen(before)
      ? new Reviewer(alone).judgeAll()[0]
      : new Judge(slipped).move(at);
    console.log(
      `  planted ${spell(alone)[0]} at ${at}: ${fault?.mark ?? 'no mark'}, ${percent(chance)} of ${percent(bestChance)}`,
    );
    tally.moves++;
    tally.marked += Number(fault !== null);
  }
}

for (const game of ids.length > 0 ? ids : FAMILIES.split(' ')) {
  for (let deal = 1; deal <= Number(deals); deal++) {
    const line = playedOut(lineOf(game, deal));
    hinted.moves += line.moves.length;
    hinted.marked += read(`${game} ${deal}`, line).mistakes.length;
    if (isWon(positionAt(line))) plantIn(line);
  }
}
const shareOf = ({ marked, moves }) => `${marked} marked of ${moves}`;
console.log(`Hinted moves: ${shareOf(hinted)}.`);
console.log(`Losing moves with every card known: ${shareOf(planted.open)}.`);
console.log(
  `Losing moves with cards hidden, of which some are fair guesses: ${shareOf(planted.hidden)}.`,
);
const isHarsh = (100 * hinted.marked) / hinted.moves > MOST_MARKS_IN_100_MOVES;
process.exitCode = isHarsh || planted.open.marked < planted.open.moves ? 1 : 0;
