import type { Move } from '../../rules/move';
import { countUnseen, Guesser } from '../hints/belief';
import { optionsOf } from '../hints/klondike-options';
import { cheapestLines, prospectsOf, type Prospect } from '../hints/prospects';
import { randomFor, type Request } from '../hints/request';
import { FixedCards } from '../klondike/fixed-cards';
import { klondikeRulesOf, type KlondikeRules } from '../klondike/klondike-rules';
import { KlondikeTrials } from './klondike-trials';
import { methodFor } from './method';
import { Playout } from './playout';
import { sampleLines } from './sampling';
import type { Score } from './score';
import { spiderScores } from './spider-scores';

/** Which first moves to score: those named, and the best `count` of the others. */
export interface Wanted {
  include: readonly Move[];
  count: number;
  /** Seeds the guesses. */
  salt: number;
  shouldStop: (() => boolean) | undefined;
}

const LINES_PLAYED_OUT = 6;
const LINES_OF_A_NAMED_MOVE = 2;
/** Playouts need few lines, and so little of the lookahead's nodes. */
const LOOKAHEAD_BEFORE_PLAYOUTS = 1 / 8;
const UNSEEN_AT_HALF_HOPE = 8;
const MOST_PROSPECTS = 60;
const NETWORK_DOUBT = 0.25;

/**
 * Scores lines by the game's method. Several may start alike. A named move from which nothing of
 * use can be done has none.
 */
export function scoreLines(request: Request, wanted: Wanted): Score[] {
  const { belief, limits } = request;
  if (countUnseen(belief) === 0 || methodFor(belief.ruleset) === 'value') {
    return byValue(request, wanted);
  }
  if (methodFor(belief.ruleset) === 'spider') return spiderScores(request, wanted);
  const random = randomFor({ ...request, attempt: wanted.salt });
  const klondike = klondikeRulesOf(belief.ruleset);
  const { shouldStop } = wanted;
  return klondike
    ? sampleLines(belief, klondikeLines(request, klondike, wanted), {
        sampler: new KlondikeTrials(klondike),
        nodes: limits.klondike,
        random,
        shouldStop,
      })
    : sampleLines(belief, playoutLines(request, wanted), {
        sampler: new Playout(random, hopeOf(countUnseen(belief))),
        nodes: limits.playouts,
        random,
        shouldStop,
      });
}

/** A playout's near miss stands for a win by better play only while there is play left. */
const hopeOf = (unseen: number) => unseen / (unseen + UNSEEN_AT_HALF_HOPE);

/** The named moves share a search's nodes, and are free to go back on themselves. */
function requestForNamed(request: Request, { include }: Wanted): Request {
  const { limits } = request;
  const share = (nodes: number) => Math.ceil(nodes / Math.max(1, include.length));
  const judged = Math.max(8, share(limits.judged));
  return {
    ...request,
    wasAt: () => false,
    limits: {
      ...limits,
      lookahead: share(limits.lookahead),
      judged,
    },
  };
}

function byValue(request: Request, wanted: Wanted): Score[] {
  const { include, count } = wanted;
  const prospects: Prospect[] = [];
  const firsts = new Set<Move>();
  let left = MOST_PROSPECTS;
  for (const prospect of prospectsOf(request, count > 1 ? 'first' : 'news')) {
    if (firsts.size < firsts.add(prospect.line[0]).size) prospects.push(prospect);
    if (firsts.size >= count || --left === 0) break;
  }
  const named = requestForNamed(request, wanted);
  // The best line of all is the best that starts with its first move.
  for (const move of include.filter((each) => each !== prospects[0]?.line[0])) {
    const [best] = prospectsOf(named, 'news', move);
    if (best) prospects.push(best);
  }
  return prospects.map((each) => ({
    line: each.line,
    logit: request.valuer.logitBeside(prospects[0], each),
    errors: [],
    doubt: NETWORK_DOUBT,
  }));
}

function playoutLines(full: Request, wanted: Wanted): Move[][] {
  const lookahead = full.limits.lookahead * LOOKAHEAD_BEFORE_PLAYOUTS;
  const request = { ...full, limits: { ...full.limits, lookahead } };
  const named = requestForNamed(request, wanted);
  const lines = [
    ...cheapestLines(request, Math.max(LINES_PLAYED_OUT, 2 * wanted.count)),
    ...wanted.include.flatMap((move) => cheapestLines(named, LINES_OF_A_NAMED_MOVE, move)),
  ];
  return distinct(lines);
}

function klondikeLines(request: Request, klondike: KlondikeRules, { include }: Wanted): Move[][] {
  const fixed = new FixedCards(klondike);
  const root = fixed.read(new Guesser(request.belief, randomFor(request)).next());
  const options = optionsOf(request, fixed, root).map(({ line }) => line);
  return distinct([...options, ...include.map((move) => [move])]);
}

const distinct = (lines: Move[][]): Move[][] => [
  ...new Map(lines.map((line) => [line.join(), line])).values(),
];
