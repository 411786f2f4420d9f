import { message } from '../../messages/message';
import { excludes, needs } from '../faults';
import { cardsHome } from '../goal';
import { overlappingPlaces } from '../mechanisms/pyramids';
import type { Position } from '../position';
import type { Rules } from '../vocabulary';
import type { Scheme, Scorecard, Scoring } from './scorecard';

const PER_DISCARD = 5;
/** From the base to the apex. */
const ROWS = [25, 50, 75, 100, 150, 250, 500];

interface Rows extends Scorecard {
  home: number;
  rows: number;
}

/** The places of each row, from the base up. */
function rowsOf({ tableau }: Rules): number[][] {
  const rows: number[][] = [];
  overlappingPlaces(tableau?.shape)?.forEach(({ row }, place) => (rows[row] ??= []).push(place));
  return rows.reverse();
}

/** Pyramid's. */
export const rows: Scheme = {
  faults: (rules) => [
    rowsOf(rules).length !== ROWS.length &&
      needs('scoring', `tableau.shape.heights = [${ROWS.length}]`),
    !rules.discard && needs('scoring', 'discard'),
    rules.takeBack && excludes('scoring', 'takeBack'),
  ],
  scoring({ rules }): Scoring<Rows> {
    const places = rowsOf(rules);
    const cleared = (position: Position) =>
      places.filter((row) => position.countIn(row) === 0).length;
    return {
      kind: 'points',
      open: (opening) => ({ score: 0, home: cardsHome(opening), rows: 0 }),
      after(before, position) {
        const [home, done] = [cardsHome(position), Math.max(before.rows, cleared(position))];
        let score = before.score + (home > before.home ? PER_DISCARD : 0);
        for (const bonus of ROWS.slice(before.rows, done)) score += bonus;
        return { score, home, rows: done };
      },
    };
  },
  rule: () => message('rows-rule', { points: PER_DISCARD, rows: ROWS.map(String) }),
};
