import type { Request } from '../hints/request';
import { LINES_RECONSIDERED } from '../hints/spider-plan';
import { SpiderPlanner } from '../spider/planner';
import { firstOfEach, type Score } from './score';
import type { Wanted } from './scoring';

const LINES_OF_A_NAMED_MOVE = 3;
const DOUBT = 0.2;

/** The lines that the hints would choose from, and the best for each other move that is wanted. */
export function spiderScores(request: Request, { include, count, salt }: Wanted): Score[] {
  const planner = new SpiderPlanner(request);
  planner.search();
  const lines = planner.shortlist(LINES_RECONSIDERED);
  const starts = firstOfEach(planner.bestOfEachStart(), ({ line }) => line[0]);
  lines.push(...starts.filter(({ line }, rank) => rank < count || include.includes(line[0])));
  // The best line of all is the best that starts with its first move.
  for (const move of include.filter((each) => each !== lines[0]?.line[0])) {
    planner.search(1 / include.length, move);
    lines.push(...planner.shortlist(Math.ceil(LINES_OF_A_NAMED_MOVE / include.length), true));
  }
  const distinct = [
    ...new Map(lines.toReversed().map((each) => [each.line.join(), each])).values(),
  ];
  return planner
    .reconsider(distinct, salt)
    .map(({ line, merit }) => ({ line, logit: merit, errors: [], doubt: DOUBT }));
}
