import type { Line } from '#shared/review/line';
import type { Review } from '#shared/review/review';
import { Reviewer } from '#shared/review/reviewer';
import { summaryOf } from '#shared/review/summary';
import { dealKey } from '#shared/rules/deal';

/** After this long the page is told how far the review has come, and other jobs get their turn. */
const INSTALMENT_MS = 150;
const MOST_UNDER_WAY = 4;

/** Holds the reviews that are under way, and takes one a little further at each job. */
export class ReviewJobs {
  private readonly underWay = new Map<string, { reviewer: Reviewer; steps: Iterator<void> }>();

  continue(line: Line, origins: string | null, looksBack: boolean): Review {
    const key = JSON.stringify([
      line.ruleset.rules,
      dealKey(line.deal),
      line.moves,
      line.goal,
      looksBack,
    ]);
    const { reviewer, steps } =
      this.underWay.get(key) ?? this.begin(key, new Reviewer(line, looksBack));
    const until = performance.now() + INSTALMENT_MS;
    while (!steps.next().done && performance.now() < until);
    return summaryOf(reviewer, origins);
  }

  private begin(key: string, reviewer: Reviewer) {
    const begun = { reviewer, steps: reviewer.steps() };
    this.underWay.set(key, begun);
    for (const old of [...this.underWay.keys()].slice(0, -MOST_UNDER_WAY))
      this.underWay.delete(old);
    return begun;
  }
}
