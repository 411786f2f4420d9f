import type { Random } from '../../cards/shuffle';
import type { Move } from '../../rules/move';
import { NODES_PER_GUESS, trial } from '../chance/klondike-trials';
import { countBits } from '../klondike/bits';
import { Board } from '../klondike/board';
import { MovePolicy, LOGIT_UNIT } from '../klondike/policy';
import { FixedCards } from '../klondike/fixed-cards';
import { drawIn } from '../klondike/reach';
import { Search } from '../klondike/search';
import { MacroFinder } from '../klondike/macro-finder';
import type { KlondikeRules } from '../klondike/klondike-rules';
import { Guesser } from './belief';
import { DRAW, optionsOf, type Option } from './klondike-options';
import { randomFor, type Request } from './request';

const MOST_GUESSES = 1000;
const GUESSES_PER_ROUND = 8;
/** Where no option wins any of this many guesses, the move policy may as well choose. */
const GUESSES_BEFORE_DESPAIR = 160;
/** An option is dropped once it is unlikely, by this many standard errors, to gain a trifle. */
const CERTAINTY = 2;
const TRIFLE = 0.015;

/** The move policy's say, in trials won for each unit of logit. */
const TRUST = 0.5 / LOGIT_UNIT;
/** What an option's logit loses for each undoable macro that it needs first, and each real move. */
const PER_DETOUR = 8;
const PER_MOVE = 0.5;
/** A draw is never worse on paper, so it gives way to a move that does as well. */
const DRAW_DOUBT = 0.01;

interface Contender {
  option: Option;
  /** By guess. */
  scores: number[];
  total: number;
  /** The trials by which it must lead the option that looks best at first sight. */
  doubt: number;
}

/**
 * Deals the unseen cards many times, and takes the option that the solver most often wins from.
 */
export function klondikePlan(request: Request, klondike: KlondikeRules): Move[] | undefined {
  const random = randomFor(request);
  const guesser = new Guesser(request.belief, random);
  const fixed = new FixedCards(klondike);
  const root = fixed.read(guesser.next());
  const options = optionsOf(request, fixed, root);
  if (options.length < 2) return options[0]?.line;
  let field = contenders(fixed, root, options, request.attempt === 0 ? undefined : random);
  if (request.limits.klondike === 0) return leaderOf(field).option.line;

  const search = new Search(fixed);
  const board = new Board();
  let nodes = 0;
  for (let guesses = 1; field.length > 1 && guesses <= MOST_GUESSES; guesses++) {
    fixed.read(guesser.next(), root);
    for (const contender of field) {
      const score = trial(search, afterOption(fixed, board.copy(root), contender.option));
      contender.scores.push(score);
      contender.total += score;
      nodes += search.nodes;
    }
    if (nodes + guesses * NODES_PER_GUESS >= request.limits.klondike) break;
    if (guesses % GUESSES_PER_ROUND !== 0) continue;
    if (guesses >= GUESSES_BEFORE_DESPAIR && field.every(({ total }) => total === 0)) break;
    const leader = leaderOf(field);
    field = field.filter((contender) => contender === leader || mayOvertake(contender, leader));
  }
  return leaderOf(field).option.line;
}

/** `blur` makes the move policy a little unsure. */
function contenders(fixed: FixedCards, root: Board, options: Option[], blur?: Random): Contender[] {
  const finder = new MacroFinder(fixed);
  const policy = new MovePolicy(fixed, finder);
  const logits = options.map(({ macros, line }) => {
    if (macros.length === 0) return -Infinity;
    const detour = macros.slice(0, -1);
    const board = afterOption(fixed, new Board().copy(root), { macros: detour, line });
    finder.lookAt(board);
    policy.lookAt(board);
    const toll = detour.length * PER_DETOUR + line.length * PER_MOVE;
    return policy.logit(board, macros[detour.length]) - toll + (blur?.(2 * LOGIT_UNIT) ?? 0);
  });
  const highest = Math.max(...logits);
  return options.map((option, index) => {
    const doubt = option === DRAW ? DRAW_DOUBT : (highest - logits[index]) * TRUST;
    return { option, scores: [], total: 0, doubt };
  });
}

function afterOption(fixed: FixedCards, board: Board, option: Option): Board {
  for (const macro of option.macros) board.take(fixed, macro);
  if (option === DRAW) {
    const cursor = board.cursor + drawIn(fixed.klondike, board.pass);
    board.cursor = Math.min(cursor, countBits(board.stock));
  }
  return board;
}

function leaderOf(field: Contender[]): Contender {
  const worth = ({ total, doubt }: Contender) => total - doubt;
  return field.reduce((best, each) => (worth(each) > worth(best) ? each : best));
}

/** The two are compared guess for guess, which cancels the luck of the guesses. */
function mayOvertake({ scores, total }: Contender, leader: Contender): boolean {
  const squares = scores.reduce(
    (sum, score, guess) => sum + (leader.scores[guess] - score) ** 2,
    1,
  );
  return total - leader.total + CERTAINTY * Math.sqrt(squares) >= TRIFLE * scores.length;
}
