import { message } from '../../messages/message';
import { excludes, needs } from '../faults';
import { cardsHome } from '../goal';
import { STOCK_MOVE } from '../move';
import type { Position } from '../position';
import type { Scheme, Scorecard, Scoring } from './scorecard';

/** In the order in which they are cleared. */
const PEAKS = [500, 1000, 5000];

export const pointsForCardOfRun = (nth: number): number => 200 * nth - 100;

interface Peaks extends Scorecard {
  run: number;
  home: number;
  peaks: number;
}

// The places are listed from the top row down.
const peaksCleared = (position: Position) =>
  PEAKS.filter((_, peak) => position.height(position.ruleset.piles.tableau[peak]) === 0).length;

const SCORING: Scoring<Peaks> = {
  kind: 'points',
  open: (opening) => ({ score: 0, run: 0, home: cardsHome(opening), peaks: 0 }),
  after(before, position, move) {
    const home = cardsHome(position);
    if (move === STOCK_MOVE) return { ...before, run: 0, home };
    const extendsRun = home > before.home;
    const run = before.run + Number(extendsRun);
    let score = before.score + (extendsRun ? pointsForCardOfRun(run) : 0);
    const peaks = Math.max(before.peaks, peaksCleared(position));
    for (const bonus of PEAKS.slice(before.peaks, peaks)) score += bonus;
    return { score, run, home, peaks };
  },
};

/** TriPeaks' runs and peaks. */
export const peaks: Scheme = {
  faults: ({ tableau, stock, takeBack, redeal }) => [
    tableau?.shape?.kind !== 'peaks' && needs('scoring', 'tableau.shape.kind = peaks'),
    stock?.to !== 'foundation' && needs('scoring', 'stock.to = foundation'),
    takeBack && excludes('scoring', 'takeBack'),
    redeal && excludes('scoring', 'redeal'),
  ],
  scoring: () => SCORING,
  rule() {
    const [first, second, third] = [1, 2, 3].map(pointsForCardOfRun);
    const [firstPeak, secondPeak, lastPeak] = PEAKS;
    return message('peaks-rule', { first, second, third, firstPeak, secondPeak, lastPeak });
  },
};
