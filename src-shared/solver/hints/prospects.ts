import { STOCK_MOVE, type Move } from '../../rules/move';
import type { Judgement } from '../chance/valuer';
import type { Branch } from './endings';
import { Lookahead } from './lookahead';
import { repeats, type Request } from './request';

/** A line as far as its first news, and what the value network makes of where it leads. */
export interface Prospect extends Judgement {
  line: Move[];
}

/** How a list of endings is kept varied: by the move that starts them, or that brings their news. */
export type Variety = 'first' | 'news';

const MOST_TRIED = 200;
/** No one move accounts for more than this share of the endings that are judged. */
const MOST_ALIKE = 1 / 4;

/** At most `count` useful lines that repeat no position, by their plain cost. */
export function cheapestLines(request: Request, count: number, first?: Move): Move[][] {
  const lookahead = new Lookahead(request);
  const lines: Move[][] = [];
  for (const endings of lookahead.search(first)) {
    for (const ending of endings.slice(0, MOST_TRIED)) {
      const line = lookahead.lineOf(ending);
      const isFit = first !== undefined || !repeats(request, line);
      if (isFit && lines.push(line) === count) return lines;
    }
  }
  return lines;
}

/**
 * The lookahead's useful lines, the best first. Its plain cost finds them, and the value network,
 * which sees more but takes longer, judges the cheapest. A line that must start with `first` may
 * take that move back; no other repeats a position.
 */
export function* prospectsOf(
  request: Request,
  variety: Variety = 'news',
  first?: Move,
): Generator<Prospect> {
  const { valuer, model, limits } = request;
  const lookahead = new Lookahead(request);
  const judge = (ending: Branch) => ({
    ending,
    judgement: valuer.judge(lookahead.positionOf(ending), model, ending),
  });
  for (const endings of lookahead.search(first)) {
    const [chosen, others] = shortlist(endings, limits.judged, variety);
    const judged = chosen.map(judge).sort((a, b) => b.judgement.merit - a.judgement.merit);
    for (let index = 0; index < Math.min(endings.length, chosen.length + MOST_TRIED); index++) {
      const { ending, judgement } = judged[index] ?? judge(others[index - chosen.length]);
      const line = lookahead.lineOf(ending);
      if (first !== undefined || !repeats(request, line)) yield { ...judgement, line };
    }
  }
}

function shortlist(endings: Branch[], count: number, variety: Variety): [Branch[], Branch[]] {
  if (endings.length <= count) return [endings, []];
  const chosen: Branch[] = [];
  const others: Branch[] = [];
  const tally = new Map<Move, number>();
  for (const ending of endings) {
    const kind = variety === 'news' ? (ending.newsBy ?? firstOf(ending)) : firstOf(ending);
    const alike = tally.get(kind) ?? 0;
    const isChosen = chosen.length < count && alike < count * MOST_ALIKE;
    if (isChosen) tally.set(kind, alike + 1);
    (isChosen ? chosen : others).push(ending);
  }
  return [chosen, others];
}

function firstOf(branch: Branch): Move {
  while (branch.parent?.parent) branch = branch.parent;
  return branch.draws > 0 ? STOCK_MOVE : branch.move;
}
