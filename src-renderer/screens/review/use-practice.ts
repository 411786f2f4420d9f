import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OpenedReview } from '#shared/bridge/review';
import type { TableChange } from '#shared/bridge/table';
import type { Text } from '#shared/messages/message';
import { Practice } from '#shared/play/practice';
import type { Frame } from '#shared/play/view';
import { pursuitAt, type Line } from '#shared/review/line';
import type { TryResult } from '#shared/review/second-look';
import { isWon } from '#shared/rules/goal';
import type { Move } from '#shared/rules/move';
import { formatMove } from '#shared/rules/notation';
import { bridge } from '../../bridge/client';
import { reportFailure } from '../../state/notices';
import { settings } from '../../state/settings';
import type { Table } from '../../table/table-api';
import { tableGameIn, viewOf } from '../records/seek';
import { useTable } from '../records/use-table';

/** Where to play from, and whether to judge the first move against the mistake made there. */
export interface Exercise {
  at: number;
  isTry: boolean;
}

/** `same` is the mistake itself, and `playing` has nothing to judge. `met` and `lost` are of a challenge's goal. */
export type Stage = 'looking' | 'judging' | 'same' | TryResult | 'playing' | 'won' | 'met' | 'lost';

/** A table that can be played, on the page alone: no move of it reaches the saves or the records. */
export function usePractice({ game, extra }: OpenedReview, line: Line, { at, isTry }: Exercise) {
  const first = isTry ? 'looking' : 'playing';
  const [practice] = useState(() => new Practice(line.ruleset, line.deal, line.moves.slice(0, at)));
  const [stage, setStage] = useState<Stage>(first);
  const [refusal, setRefusal] = useState<Text>();
  const [, setShown] = useState<TableChange>();
  /** The listener outlives the render that made it. `changes` tells a late judgement from a fresh one. */
  const live = useRef<{ table?: Table; changes: number }>({ changes: 0 }).current;

  function outcomeNow() {
    const { position, history } = practice.play;
    if (!extra) return isWon(position) ? 'won' : undefined;
    const { state } = pursuitAt({ ...line, moves: history.flat() }).progress(extra.goal);
    return state === 'open' ? undefined : state;
  }

  function show(cause: TableChange['cause'], steps: Frame[] = []) {
    const { play, canUndo } = practice;
    const outcome = outcomeNow();
    const status = outcome === 'won' ? 'won' : 'playing';
    const update = { cause, steps, view: { ...viewOf(play, game), status } } as const;
    live.changes++;
    live.table?.show(update, tableGameIn(play, update));
    setShown(update);
    setRefusal(undefined);
    setStage(outcome ?? (canUndo ? 'playing' : first));
    if (isTry && !canUndo)
      live.table?.mark({ made: formatMove(line.ruleset.piles, line.moves[at]) });
  }

  function refuse(reason: Text) {
    setRefusal(reason);
    live.table?.announce(reason);
  }

  async function judge(moves: Move[]) {
    if (moves.length === 1 && moves[0] === line.moves[at]) return setStage('same');
    setStage('judging');
    const { changes } = live;
    const spelt = moves.map((move) => formatMove(line.ruleset.piles, move));
    const answer = await bridge.call('judgeTry', { id: game.id, at, moves: spelt });
    if (!answer.ok) reportFailure('screen', answer);
    if (changes === live.changes) setStage(answer.ok ? answer.value : 'unsure');
  }

  function take(gesture: string | number): Promise<boolean> {
    if (outcomeNow() === 'met') return Promise.resolve(false);
    const moves = practice.movesFor(gesture);
    const isJudged = isTry && !practice.canUndo;
    if (moves.ok) {
      // Under Always, a card that went home by itself could spoil the move being tried, or the goal.
      const { autoMove } = settings.peek();
      show(
        'move',
        practice.make(
          moves.value,
          (isJudged || extra) && autoMove === 'always' ? 'safe' : autoMove,
        ),
      );
      if (isJudged && !outcomeNow()) void judge(moves.value);
    } else refuse(moves.error);
    return Promise.resolve(moves.ok);
  }

  const { container, table } = useTable({ play: take, tap: take, refuse, celebrating() {} });
  useLayoutEffect(() => {
    live.table = table;
    show('resume');
    table?.focus();
  }, [table]);

  /** A button's work, after which the keyboard goes back to the cards. */
  const doing = (cause: TableChange['cause'], act: () => Frame[] | void) => () => {
    show(cause, act() ?? []);
    live.table?.focus();
  };
  return {
    container,
    practice,
    stage,
    refusal,
    undo: doing('undo', () => practice.undo()),
    startAgain: doing('undo', () => practice.startAgain()),
    finish: doing('move', () => practice.finish()),
  };
}
