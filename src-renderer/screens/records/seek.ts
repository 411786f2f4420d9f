import type { TableChange, TableView } from '#shared/bridge/table';
import { planGame } from '#shared/layout/game-plan';
import type { Play } from '#shared/play/play';
import { positionView } from '#shared/play/position-view';
import type { GameRecord } from '#shared/records/game-record';
import { readVariantKey } from '#shared/records/variant';
import { unwrap } from '#shared/result';
import { games } from '../../state/games';
import { tableGameOf } from '../../state/table-game';

/** Takes a replayed game to a move, and gives what the table needs to show it there. */
export function seek(play: Play, record: GameRecord, move: number): TableChange {
  const isForward = move > play.cursor;
  play.undoTo(move);
  while (play.cursor < move) play.redo();
  return { cause: isForward ? 'redo' : 'undo', steps: [], view: viewOf(play, record) };
}

export const tableGameIn = ({ position }: Play, { view }: TableChange) =>
  tableGameOf(
    unwrap(games.value.atRevision(view.game, view.revision)),
    planGame(position.ruleset.rules),
  );

type Viewed = Pick<
  GameRecord,
  'id' | 'variant' | 'revision' | 'deal' | 'daily' | 'elapsedMs' | 'assisted' | 'hints' | 'undos'
>;

/** Of a game that is not the one on the table. */
export function viewOf(play: Play, record: Viewed): TableView {
  const { game, houseRules } = unwrap(readVariantKey(games.value, record.variant, record.revision));
  return {
    ...positionView(play.position, play.scorecard),
    attempt: record.id,
    game: game.id,
    revision: game.revision,
    houseRules,
    deal: record.deal,
    daily: record.daily,
    extra: null,
    leftGame: null,
    // Never won, or the cards would cascade each time that the slider touched the end.
    status: 'playing',
    moveCount: play.history.flat().length,
    elapsedMs: record.elapsedMs,
    clockRunning: false,
    paused: false,
    assisted: record.assisted,
    hints: record.hints,
    undos: record.undos,
    canUndo: false,
    canRedo: false,
    canFinish: false,
  };
}
