import type { Message } from '../../messages/message';
import type { AutoMoveMode } from '../../play/auto-move';
import { isSamePlay } from '../../play/same-play';
import { dealKey, type Deal } from '../../rules/deal';
import type { Move } from '../../rules/move';
import { openingPosition } from '../../rules/opening';
import type { Ruleset } from '../../rules/ruleset';
import { withoutTakeBack } from '../../rules/solving/without-take-back';
import { Estimator } from '../chance/estimator';
import { Adviser, type Advice } from './adviser';
import { actionOf, type BlindRun } from './draws';
import { History } from './history';
import { whyPutOff } from './put-off';
import { HINT_LIMITS } from './limits';
import { reasonFor } from './reasons';

export interface Hint<Reason = Message> {
  move: Move;
  /** The whole action, which begins with `move`: every draw up to a wanted card, say. */
  moves: Move[];
  /** A few words without a full stop, as in "Frees the ace of clubs to go home". */
  reason: Reason;
  /** A sentence on why an obvious move is left for now. */
  putOff?: Reason;
  run?: BlindRun;
  /** Of a move other than the best: it wins less often, by more than the estimate's noise. */
  isWeaker?: true;
}

export function hintOf({ belief, line }: Advice): Hint {
  const putOff = whyPutOff(belief, line);
  const reason = reasonFor(belief, line);
  return { move: line[0], ...actionOf(belief, line), reason, ...(putOff && { putOff }) };
}

/** Where every card that can go home does, one that is taken back would only fly up again. */
export const rulesToAdviseBy = (ruleset: Ruleset, autoMove: AutoMoveMode): Ruleset =>
  autoMove === 'always' ? withoutTakeBack(ruleset) : ruleset;

const MOST_OTHERS = 3;
/** In the chance of winning. */
const CLEAR_GAP = 0.1;

/** The best moves but the hint's own, which is `best`. Like it, they rest on the cards seen. */
export function otherHints(
  ruleset: Ruleset,
  deal: Deal,
  moves: readonly Move[],
  best: Move,
): Hint[] {
  const estimator = new Estimator(openingPosition(ruleset, deal));
  const { belief, moves: rated } = estimator.rateMoves(moves, { count: MOST_OTHERS + 1 });
  return rated
    .filter(({ move }) => !isSamePlay(belief, move, best))
    .slice(0, MOST_OTHERS)
    .map(({ line, chance, gapNoise }) => {
      // What is put off here is the best move itself, which needs no excuse.
      const { putOff: _, ...hint } = hintOf({ belief, line });
      const isWeaker = rated[0].chance - chance > Math.max(CLEAR_GAP, 2 * gapNoise);
      return { ...hint, ...(isWeaker && { isWeaker }) };
    });
}

/** Gives hints, and keeps its plans while a game only moves on. That saves time, and changes none. */
export class Hinter {
  private game: { cards: string; adviser: Adviser } | undefined;

  /**
   * What to do after `moves`, which are all that were made since the deal, automatic ones included.
   * It depends on nothing but the cards that the player has seen. Null where nothing is of use.
   */
  hint(
    ruleset: Ruleset,
    deal: Deal,
    moves: readonly Move[],
    autoMove: AutoMoveMode = 'safe',
  ): Hint | null {
    const adviser = this.adviserFor(rulesToAdviseBy(ruleset, autoMove), deal, moves);
    const { history } = adviser;
    for (const move of moves.slice(history.moves.length)) history.play(move);
    const advice = adviser.advise();
    return advice ? hintOf(advice) : null;
  }

  private adviserFor(ruleset: Ruleset, deal: Deal, moves: readonly Move[]): Adviser {
    const cards = dealKey(deal);
    const known = this.game?.cards === cards ? this.game.adviser : undefined;
    const hasMovedOn =
      known?.history.position.ruleset === ruleset &&
      known.history.moves.every((move, at) => move === moves[at]);
    if (hasMovedOn) return known;
    const adviser = new Adviser(new History(openingPosition(ruleset, deal)), HINT_LIMITS);
    this.game = { cards, adviser };
    return adviser;
  }
}

// For programs outside Baize, which pass it to `autoplay`.
export { HINT_LIMITS } from './limits';
