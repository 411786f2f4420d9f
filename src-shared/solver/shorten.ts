import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import type { Budget } from './budget';
import { cutCorners } from './shortening/cut-corners';
import { dropMoves } from './shortening/drop-moves';
import { saveDraws } from './shortening/save-draws';

/** A winning line that is no longer than the one given, and as short as the budget allows. */
export function shorten(start: Position, line: Move[], budget: Budget): Move[] {
  const ways = [cutCorners, ...(start.ruleset.traits.stockIsRing ? [saveDraws] : []), dropMoves];
  for (let fruitless = 0, turn = 0; fruitless < ways.length && !budget.isSpent(); turn++) {
    const shorter = ways[turn % ways.length](start, line, budget);
    fruitless = shorter.length < line.length ? 0 : fruitless + 1;
    line = shorter;
  }
  return line;
}
