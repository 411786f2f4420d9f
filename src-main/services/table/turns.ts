import type { TableUpdate } from '#shared/bridge/table';
import { autoMoves, pulledDown, withAutoMoves, type AutoMoveMode } from '#shared/play/auto-move';
import { moveView, pileViews } from '#shared/play/position-view';
import type { Frame } from '#shared/play/view';
import { ORIGINS, type Origin } from '#shared/records/origins';
import { STOCK_MOVE, type Move } from '#shared/rules/move';
import type { Attempt } from './attempt';
import { autoMoveIn, untilGoal } from './goal';
import { countReview, isHinted, scoreOf } from './help-taken';
import type { Table } from './table';

/** Collects a frame for each move as it is made. The first `byPlayer` are the player's own. */
function filming(attempt: Attempt, byPlayer: number) {
  const { position } = attempt.play;
  const steps: Frame[] = [];
  let last: Move | undefined;
  let score = scoreOf(attempt);
  const afterMove = (move: Move) => {
    // Nobody wants to watch Finish leaf through the stock card by card.
    const skipped = move === STOCK_MOVE && last === STOCK_MOVE ? steps.pop() : undefined;
    const points = (skipped?.points ?? 0) + scoreOf(attempt) - score;
    [last, score] = [move, scoreOf(attempt)];
    const { move: spelt, to } = moveView(position.ruleset.piles, move);
    steps.push({
      move: spelt,
      automatic: steps.length >= byPlayer,
      points,
      pile: to ?? spelt,
      piles: pileViews(position),
    });
  };
  return { steps, afterMove };
}

/** `chosen` has the origins of its first moves. The rest are automatic. */
function makeTurn(attempt: Attempt, moves: Iterable<Move>, chosen: readonly Origin[]): Frame[] {
  const { play } = attempt;
  const { steps, afterMove } = filming(attempt, chosen.length);
  if (play.takeTurn(untilGoal(attempt, moves), afterMove)) {
    const letters = play.history.at(-1)!.map((_, index) => ORIGINS[chosen[index] ?? 'automatic']);
    attempt.origins = [...attempt.origins.slice(0, play.cursor - 1), letters.join('')];
  }
  return steps;
}

/** Plays legal moves that the player asked for as one turn, and saves it. */
export function takeTurn(
  table: Table,
  moves: Iterable<Move>,
  chosen: readonly Origin[],
): TableUpdate {
  const steps = makeTurn(table.attempt, moves, chosen);
  countReview(table.attempt);
  table.begin();
  return table.commit('move', steps);
}

function followedByAutoMoves(attempt: Attempt, mode: AutoMoveMode, moves: Move[]): Iterable<Move> {
  const { position, deal, history } = attempt.play;
  const staying = pulledDown(position.ruleset, deal, [...history.flat(), ...moves]);
  return withAutoMoves(position, autoMoveIn(attempt, mode), moves, staying);
}

/** `moves` is one move, or those that carry a run. */
export function takeTurnWithAutoMoves(
  table: Table,
  mode: AutoMoveMode,
  moves: Move[],
): TableUpdate {
  const origin = moves.length === 1 && isHinted(table.attempt, moves[0]) ? 'hinted' : 'player';
  const origins = moves.map((): Origin => origin);
  return takeTurn(table, followedByAutoMoves(table.attempt, mode, moves), origins);
}

/** The moves of a hint. Those that `carryOn` join the turn before, so that one undo takes all back. */
export function takeHintedTurn(
  table: Table,
  mode: AutoMoveMode,
  moves: Move[],
  carryOn = false,
): TableUpdate {
  const { attempt } = table;
  const origins = moves.map((): Origin => 'hinted');
  const steps = makeTurn(attempt, followedByAutoMoves(attempt, mode, moves), origins);
  if (carryOn) {
    attempt.play.joinLastTurns();
    attempt.origins = [...attempt.origins.slice(0, -2), attempt.origins.slice(-2).join('')];
  }
  table.begin();
  return table.commit('move', steps);
}

export function redoTurn(table: Table): TableUpdate {
  const { play } = table.attempt;
  const { steps, afterMove } = filming(table.attempt, 1);
  play.redo(afterMove);
  return table.commit('redo', steps);
}

/**
 * What the player's choice of an auto-move mode does to the game on the table, if anything. It
 * waits for the end of a pause. Where it would wipe out moves under Redo, it waits for a move.
 */
export function catchUpAutoMoves(table: Table, mode: AutoMoveMode): TableUpdate | undefined {
  if (table.paused) {
    table.slot.pause = { autoMove: mode };
    table.commit('status');
    return undefined;
  }
  const { play } = table.attempt;
  if (play.canRedo) return undefined;
  const made = play.history.flat();
  const staying = pulledDown(play.position.ruleset, play.deal, made);
  const moves = autoMoves(play.position, autoMoveIn(table.attempt, mode), made.at(-1), staying);
  const steps = makeTurn(table.attempt, moves, []);
  return steps.length > 0 ? table.commit('move', steps) : undefined;
}
