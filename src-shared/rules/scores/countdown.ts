import { message } from '../../messages/message';
import { needs } from '../faults';
import { kindOf, STOCK_MOVE, toOf, TRANSFER, type Move } from '../move';
import type { Position } from '../position';
import type { Scheme, Scorecard, Scoring } from './scorecard';

const START = 500;
const PER_RUN = 100;

interface Countdown extends Scorecard {
  runs: number;
}

const runsHome = (position: Position) =>
  position.ruleset.piles.foundations.filter((pile) => position.height(pile) > 0).length;

/** Dealing a row is free, and so is taking a finished run away. */
const isCharged = ({ ruleset: { piles } }: Position, move: Move) =>
  move !== STOCK_MOVE && !(kindOf(move) === TRANSFER && piles.roles[toOf(move)] === 'foundation');

const SCORING: Scoring<Countdown> = {
  kind: 'points',
  open: (opening) => ({ score: START, runs: runsHome(opening) }),
  after(before, position, move) {
    const runs = Math.max(before.runs, runsHome(position));
    const paid = Math.max(0, before.score - Number(isCharged(position, move)));
    return { score: paid + (runs - before.runs) * PER_RUN, runs };
  },
  undoCost: (turn, position) => 1 + turn.filter((move) => isCharged(position, move)).length,
};

/** Spider's 500. */
export const countdown: Scheme = {
  faults: ({ foundations }) => [!foundations?.[0].whole && needs('scoring', 'foundations.0.whole')],
  scoring: () => SCORING,
  rule: ({ stock }) =>
    message('countdown-rule', { start: START, perRun: PER_RUN, deals: stock !== undefined }),
};
