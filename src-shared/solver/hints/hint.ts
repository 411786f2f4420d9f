import type { AutoMoveMode } from '../../play/auto-move';
import type { Deal } from '../../rules/deal';
import type { Move } from '../../rules/move';
import { openingPosition } from '../../rules/opening';
import { compile, type Ruleset } from '../../rules/ruleset';
import { Adviser } from './adviser';
import { History } from './history';
import { reasonFor } from './reasons';
import type { NodeLimits } from './request';

export interface Hint {
  move: Move;
  /** A few words without a full stop, as in "Turns up a card in column 5". */
  reason: string;
}

export const HINT_LIMITS: NodeLimits = {
  lookahead: 16_000,
  playouts: 50_000,
  klondike: 50_000,
  solving: 25_000,
  deadEnd: 3000,
};

let latest: { deal: string; adviser: Adviser } | undefined;

/**
 * What to do after `moves`, which are all that were made since the deal, automatic ones included.
 * It depends on nothing but the cards that the player has seen. Null where nothing is of use.
 */
export function hintFor(
  ruleset: Ruleset,
  deal: Deal,
  moves: readonly Move[],
  autoMove: AutoMoveMode = 'safe',
): Hint | null {
  const advice = adviserAfter(rulesToAdviseBy(ruleset, autoMove), deal, moves).advise();
  return advice ? { move: advice.line[0], reason: reasonFor(advice.belief, advice.line) } : null;
}

const withoutTakeBack = new WeakMap<Ruleset, Ruleset>();

/** Where every card that can go home does, one that is taken back would only fly up again. */
export function rulesToAdviseBy(ruleset: Ruleset, autoMove: AutoMoveMode): Ruleset {
  if (autoMove !== 'always' || !ruleset.rules.takeBack) return ruleset;
  const stricter = withoutTakeBack.get(ruleset) ?? compile({ ...ruleset.rules, takeBack: false });
  withoutTakeBack.set(ruleset, stricter);
  return stricter;
}

/** A game that has only moved on keeps its adviser. That saves time, and changes no hint. */
function adviserAfter(ruleset: Ruleset, deal: Deal, moves: readonly Move[]): Adviser {
  const cards = JSON.stringify(deal);
  const known = latest?.deal === cards ? latest.adviser.history : undefined;
  const hasMovedOn =
    known?.position.ruleset === ruleset && known.moves.every((move, at) => move === moves[at]);
  if (!latest || !hasMovedOn) {
    latest = {
      deal: cards,
      adviser: new Adviser(new History(openingPosition(ruleset, deal)), HINT_LIMITS),
    };
  }
  const { history } = latest.adviser;
  for (const move of moves.slice(history.moves.length)) history.play(move);
  return latest.adviser;
}
