import type { Handlers } from '#shared/bridge/contract';
import type { TableUpdate } from '#shared/bridge/table';
import { message } from '#shared/messages/message';
import { movesForDrag, movesForTap } from '#shared/play/supermoves';
import { fail, succeed, type Result } from '#shared/result';
import type { Move } from '#shared/rules/move';
import type { Position } from '#shared/rules/position';
import type { Core } from '../core';
import { finishOf, isFinished } from './goal';
import { undoTo } from './help-taken';
import { catchUpAutoMoves, redoTurn, takeTurn, takeTurnWithAutoMoves } from './turns';

type MoveCall = 'play' | 'tap' | 'finish' | 'undo' | 'redo' | 'setPaused';

export function moveCalls({ table, dealer, settings }: Core): Handlers<MoveCall> {
  const unlessPaused = (act: (position: Position) => Result<TableUpdate>) =>
    table.paused ? fail(message('table-is-paused')) : act(table.attempt.play.position);

  const playChosen = (choose: (position: Position) => Result<Move[]>) =>
    unlessPaused((position) => {
      const { attempt } = table;
      if (attempt.extra && isFinished(attempt)) return fail(message('challenge-is-met'));
      const moves = choose(position);
      if (!moves.ok) return moves;
      return succeed(takeTurnWithAutoMoves(table, settings.current.autoMove, moves.value));
    });

  return {
    play: ({ move }) => playChosen((position) => movesForDrag(position, move)),
    tap: ({ card }) => playChosen((position) => movesForTap(position, card)),
    finish: () =>
      unlessPaused(() => {
        const line = finishOf(table.attempt);
        return line ? succeed(takeTurn(table, line, [])) : fail(message('table-cannot-finish'));
      }),
    undo: () =>
      unlessPaused(() => {
        const { play } = table.attempt;
        if (play.cursor > 0) {
          undoTo(table.attempt, play.cursor - 1);
          return succeed(table.commit('undo'));
        }
        const update = dealer.takeBack();
        return update ? succeed(update) : fail(message('table-cannot-undo'));
      }),
    redo: () =>
      unlessPaused(() =>
        table.attempt.play.canRedo ? succeed(redoTurn(table)) : fail(message('table-cannot-redo')),
      ),
    setPaused: ({ paused }) => {
      const { autoMove } = settings.current;
      const isDue = !paused && table.slot.pause?.autoMove === autoMove;
      const update = table.setPaused(paused);
      return succeed((isDue && catchUpAutoMoves(table, autoMove)) || update);
    },
  };
}
