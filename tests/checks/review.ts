// Reviews the hints' own games as if a player had made their moves, and plants bad moves in games
// that were won: `npm run check:review -- [DEALS] [GAME...]`.
import { Judge } from '#shared/review/judge';
import { isOpen, isWonAt, positionAt } from '#shared/review/line';
import { Reviewer } from '#shared/review/reviewer';
import { summaryOf } from '#shared/review/summary';
import { verdictOf } from '#shared/review/verdict';
import { autoplay } from '#shared/solver/hints/autoplay';
import { QUICK_LIMITS } from '#shared/solver/hints/limits';
import {
  broughtAfter,
  lineOf,
  playedOut,
  refereed,
  spell,
  withDoubtfulMove,
} from '../support/planted';

const FAMILIES =
  'klondike klondike-draw-3 freecell spider-1-suit yukon golf tripeaks pyramid canfield scorpion';
/** In the hints' moves. Slips count. */
const MOST_MARKS_IN_100_MOVES = 0.5;
/** A planted move is bad if the referee wins this much less often after it. */
const BAD = 0.3;
const LEAST_SHARE_FOUND = 0.75;
const MOVES_BETWEEN_PLANTS = 5;
const MOST_DEALS_TRIED = 40;

const [deals = '2', ...ids] = process.argv.slice(2);
const percent = (chance) => `${Math.round(100 * chance)}%`;
const newTally = () => ({ moves: 0, marked: 0 });
const [hinted, open, hidden] = [newTally(), newTally(), newTally()];

function reviewHints(name, line) {
  const reviewer = new Reviewer(line, false);
  reviewer.judgeAll();
  const review = summaryOf(reviewer, null);
  console.log(`${name}, ${line.moves.length} moves: ${verdictOf(review, isWonAt(line)).kind}`);
  for (const { at, mark, chance } of review.mistakes) {
    const fall = `${percent(chance)} of ${percent(review.chances[at])}`;
    console.log(`  hinted ${spell(line)[at]} at ${at}: ${mark}, ${fall}`);
  }
  hinted.moves += line.moves.length;
  hinted.marked += review.mistakes.length;
}

/** With cards hidden, a move that loses may be a fair guess, so a referee first says if it is bad. */
function plant(line, slipped) {
  const at = slipped.moves.length - 1;
  const isKnown = isOpen(positionAt(line, at));
  const wins = isKnown ? { made: 0, rival: 1 } : refereed(slipped, line.moves[at]);
  const loss = wins.rival - wins.made;
  if (loss < BAD) return;
  const { fault, chance, bestChance } = isKnown
    ? new Reviewer(broughtAfter(slipped, at)).judgeAll()[0]
    : new Judge(slipped).move(at);
  const judged = `${fault?.mark ?? 'no mark'}, ${percent(chance)} of ${percent(bestChance)}`;
  console.log(`  planted ${spell(slipped)[at]} at ${at}, which costs ${percent(loss)}: ${judged}`);
  const tally = isKnown ? open : hidden;
  tally.moves++;
  tally.marked += Number(fault !== null);
}

/** The first few, among no more deals than are quickly tried. */
function* quickWins(game) {
  for (let deal = 1, left = Number(deals); left > 0 && deal <= MOST_DEALS_TRIED; deal++) {
    const line = lineOf(game, deal);
    const { won, moves } = autoplay(line.ruleset, line.deal, [], QUICK_LIMITS);
    if (won) yield { deal, line: { ...line, moves } };
    left -= Number(won);
  }
}

for (const game of ids.length > 0 ? ids : FAMILIES.split(' ')) {
  for (let deal = 1; deal <= Number(deals); deal++) {
    reviewHints(`${game} ${deal}`, playedOut(lineOf(game, deal)));
  }
  for (const { deal, line } of quickWins(game)) {
    console.log(`${game} ${deal}, as the quick hints win it:`);
    for (let first = 0; first < line.moves.length; first += MOVES_BETWEEN_PLANTS) {
      const slipped = withDoubtfulMove(line, first);
      if (slipped) plant(line, slipped);
    }
  }
}
const shareOf = ({ marked, moves }) => `${marked} marked of ${moves}`;
console.log(`The hints' moves: ${shareOf(hinted)}.`);
console.log(`Losing moves with every card known: ${shareOf(open)}.`);
console.log(`Bad moves with cards hidden: ${shareOf(hidden)}.`);
const isHarsh = (100 * hinted.marked) / hinted.moves > MOST_MARKS_IN_100_MOVES;
const isBlind = open.marked < open.moves || !(hidden.marked / hidden.moves >= LEAST_SHARE_FOUND);
process.exitCode = isHarsh || isBlind ? 1 : 0;
