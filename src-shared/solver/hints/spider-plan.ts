import type { Move } from '../../rules/move';
import { SpiderPlanner } from '../spider/planner';
import type { Request } from './request';

export const LINES_RECONSIDERED = 8;

/** Undefined where no news is within reach. */
export function spiderPlan(request: Request): Move[] | undefined {
  const planner = new SpiderPlanner(request);
  planner.search();
  const lines = planner.shortlist(LINES_RECONSIDERED);
  return planner.reconsider(lines, request.attempt).at(0)?.line;
}
