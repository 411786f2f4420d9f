import type { Goal } from '../../daily/goals';
import type { Pursuit } from '../../daily/pursuit';
import { fingerprint } from '../../rules/fingerprint';
import { legalMoves } from '../../rules/legal-moves';
import type { Move } from '../../rules/move';
import { Heap } from '../../solver/search/heap';
import type { Solution } from '../../solver/solution';
import { distanceTo } from './distance';

/** What a move made costs, beside one still to make. Where moves are limited they count in full. */
const PER_MOVE = { limited: 1, free: 0.3 };
const LONGEST_RUN = 64;

/** What a goal tells apart in two games with the same cards. */
function tallyOf({ kind }: Goal, { run, score, passes }: Pursuit): number {
  if (kind === 'score') return score * LONGEST_RUN + run;
  if (kind === 'run') return run;
  return kind === 'passes' ? passes : 0;
}

/**
 * A best-first search for a short goal, with every card in sight. It prunes nothing, so running out
 * of positions proves the goal out of reach. The pursuit is left as it was.
 */
export function seekGoal(pursuit: Pursuit, goal: Goal, maxNodes: number): Solution {
  const { position } = pursuit;
  const { state } = pursuit.progress(goal);
  if (state !== 'open') {
    return { verdict: state === 'met' ? 'winnable' : 'unwinnable', moves: [], nodes: 0 };
  }
  const isLimited = goal.kind === 'moves';
  const backToStart = pursuit.mark();
  const lines: Move[][] = [[]];
  const queue = new Heap();
  queue.push(0, 0);
  /** The fewest moves by which each position has been reached. */
  const reached = new Map<number, number>();
  let nodes = 0;
  while (queue.size > 0 && nodes < maxNodes) {
    const line = lines[queue.pop()];
    for (const move of line) pursuit.make(move);
    const back = pursuit.mark();
    for (const move of legalMoves(position, true)) {
      nodes++;
      pursuit.make(move);
      const progress = pursuit.progress(goal);
      if (progress.state === 'met') {
        backToStart();
        return { verdict: 'winnable', moves: [...line, move], nodes };
      }
      const key = fingerprint(position) - tallyOf(goal, pursuit);
      const earlier = reached.get(key);
      const isNew = earlier === undefined || (isLimited && line.length < earlier);
      if (isNew && progress.state === 'open') {
        reached.set(key, line.length);
        const spent = line.length * PER_MOVE[isLimited ? 'limited' : 'free'];
        queue.push(spent + distanceTo(goal, progress, position), lines.push([...line, move]) - 1);
      }
      back();
    }
    backToStart();
  }
  return { verdict: queue.size > 0 ? 'unknown' : 'unwinnable', moves: [], nodes };
}
