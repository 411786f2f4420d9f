import type { TableUpdate } from '#shared/bridge/table';
import { autoMoves, pulledDown, withAutoMoves, type AutoMoveMode } from '#shared/play/auto-move';
import { pileViews } from '#shared/play/position-view';
import type { Frame } from '#shared/play/view';
import { STOCK_MOVE, type Move } from '#shared/rules/move';
import { formatMove } from '#shared/rules/notation';
import type { Position } from '#shared/rules/position';
import type { Table } from './table';

/** Collects a frame for each move as it is made. The first `byPlayer` are the player's own. */
function filming(position: Position, byPlayer: number) {
  const steps: Frame[] = [];
  let last: Move | undefined;
  const afterMove = (move: Move) => {
    // Nobody wants to watch Finish leaf through the stock card by card.
    if (move === STOCK_MOVE && last === STOCK_MOVE) steps.pop();
    last = move;
    steps.push({
      move: formatMove(position.ruleset.piles, move),
      automatic: steps.length >= byPlayer,
      piles: pileViews(position),
    });
  };
  return { steps, afterMove };
}

/** Plays legal moves that the player asked for as one turn, and saves it. */
export function takeTurn(table: Table, moves: Iterable<Move>, byPlayer: number): TableUpdate {
  const { play } = table.attempt;
  const { steps, afterMove } = filming(play.position, byPlayer);
  play.takeTurn(moves, afterMove);
  table.begin();
  return table.commit('move', steps);
}

export function takeTurnWithAutoMoves(table: Table, mode: AutoMoveMode, move: Move): TableUpdate {
  const { position, deal, history } = table.attempt.play;
  const staying = pulledDown(position.ruleset, deal, [...history.flat(), move]);
  return takeTurn(table, withAutoMoves(position, mode, move, staying), 1);
}

export function redoTurn(table: Table): TableUpdate {
  const { play } = table.attempt;
  const { steps, afterMove } = filming(play.position, 1);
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
  const { steps, afterMove } = filming(play.position, 0);
  const hasMoved = play.takeTurn(autoMoves(play.position, mode, made.at(-1), staying), afterMove);
  return hasMoved ? table.commit('move', steps) : undefined;
}
