import type { Handlers } from '#shared/bridge/contract';
import type { TableUpdate } from '#shared/bridge/table';
import { autoMoves, withAutoMoves, type AutoMoveMode } from '#shared/play/auto-move';
import { tapMove } from '#shared/play/best-place';
import { finishingLine } from '#shared/play/finish';
import { pileViews } from '#shared/play/position-view';
import type { Frame } from '#shared/play/view';
import { fail, succeed, type Result } from '#shared/result';
import { STOCK_MOVE, type Move } from '#shared/rules/move';
import { formatMove } from '#shared/rules/notation';
import type { Position } from '#shared/rules/position';
import { readMove } from '#shared/rules/read-move';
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

/** Plays legal moves as one turn and saves it. Undefined if there were none. */
export function takeTurn(
  table: Table,
  moves: Iterable<Move>,
  byPlayer: number,
): TableUpdate | undefined {
  const { play } = table.attempt;
  const { steps, afterMove } = filming(play.position, byPlayer);
  return play.takeTurn(moves, afterMove) ? table.commit('move', steps) : undefined;
}

/** What a change of the auto-move setting does to the game on the table. */
export function catchUpAutoMoves(table: Table, mode: AutoMoveMode): TableUpdate | undefined {
  const { position, history } = table.attempt.play;
  if (table.paused) return undefined;
  return takeTurn(table, autoMoves(position, mode, history.at(-1)?.at(-1)), 0);
}

type MoveCall = 'play' | 'tap' | 'finish' | 'undo' | 'redo';

export function moveCalls(table: Table, autoMove: () => AutoMoveMode): Handlers<MoveCall> {
  const unlessPaused = (act: (position: Position) => Result<TableUpdate>) =>
    table.paused ? fail('The game is paused.') : act(table.attempt.play.position);

  const playTurn = (moves: Iterable<Move>, byPlayer: number) =>
    succeed(takeTurn(table, moves, byPlayer) ?? table.show('status'));

  const playChosen = (choose: (position: Position) => Result<Move>) =>
    unlessPaused((position) => {
      const move = choose(position);
      return move.ok ? playTurn(withAutoMoves(position, autoMove(), move.value), 1) : move;
    });

  return {
    play: ({ move }) => playChosen((position) => readMove(position, move)),
    tap: ({ card }) => playChosen((position) => tapMove(position, card)),
    finish: () =>
      unlessPaused((position) => {
        const line = finishingLine(position);
        return line ? playTurn(line, 0) : fail('The game cannot be finished automatically yet.');
      }),
    undo: () =>
      unlessPaused(() => {
        const { name, current, previous } = table.slot;
        if (current.play.cursor > 0) {
          current.play.undoTo(current.play.cursor - 1);
          return succeed(table.commit('undo'));
        }
        if (!previous) return fail('There is nothing to undo.');
        return succeed(table.lay({ name, current: previous }, 'resume'));
      }),
    redo: () =>
      unlessPaused((position) => {
        const { play } = table.attempt;
        if (!play.canRedo) return fail('There is nothing to redo.');
        const { steps, afterMove } = filming(position, 1);
        play.redo(afterMove);
        return succeed(table.commit('redo', steps));
      }),
  };
}
