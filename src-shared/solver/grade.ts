import type { Grade } from '../play/grades';
import type { Deal } from '../rules/deal';
import type { Move } from '../rules/move';
import { openingPosition } from '../rules/opening';
import type { Ruleset } from '../rules/ruleset';
import type { Limits } from './budget';
import { playQuickly } from './hints/quick-player';
import { solve } from './solve';

export type GradedDeal =
  { verdict: 'winnable'; grade: Grade; moves: Move[] } | { verdict: 'unwinnable' | 'unknown' };

const TRIES = 8;

/**
 * Solves a deal, and grades it by eight tries of a quick player who cannot see hidden cards: easy
 * if it wins at least half of them, medium if it wins any, and hard if only the solver wins.
 */
export function gradeDeal(ruleset: Ruleset, deal: Deal, limits: Limits): GradedDeal {
  const solution = solve(openingPosition(ruleset, deal), limits);
  if (solution.verdict === 'unwinnable') return { verdict: 'unwinnable' };
  const wins: Move[][] = [];
  for (let attempt = 0; attempt < TRIES && wins.length < TRIES / 2; attempt++) {
    const { won, moves } = playQuickly(ruleset, deal, attempt, limits.shouldStop);
    if (limits.shouldStop?.()) return { verdict: 'unknown' };
    if (won) wins.push(moves);
  }
  const moves = solution.verdict === 'winnable' ? solution.moves : wins.at(0);
  if (!moves) return { verdict: 'unknown' };
  const grade = wins.length >= TRIES / 2 ? 'easy' : wins.length > 0 ? 'medium' : 'hard';
  return { verdict: 'winnable', grade, moves };
}
