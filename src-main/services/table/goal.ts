// What a quick or hard challenge's goal changes in play. Any other attempt passes through as it is.
import type { ExtraView } from '#shared/bridge/table';
import { Pursuit } from '#shared/daily/pursuit';
import type { AutoMoveMode } from '#shared/play/auto-move';
import { finishingLine } from '#shared/play/finish';
import { isWon } from '#shared/rules/goal';
import type { Move } from '#shared/rules/move';
import type { Position } from '#shared/rules/position';
import type { Attempt } from './attempt';

const pursuitOf = ({ play }: Attempt) =>
  new Pursuit(play.position.ruleset, play.deal, play.history.flat());

export function extraViewOf(attempt: Attempt, isAtDeadEnd: boolean): ExtraView | null {
  const { extra } = attempt;
  if (!extra) return null;
  const progress = pursuitOf(attempt).progress(extra.goal);
  if (isAtDeadEnd && progress.state === 'open') progress.state = 'lost';
  return { ...extra, progress };
}

/** Whether its goal is met, or where it has none of its own, whether the game is won. */
export const isFinished = (attempt: Attempt): boolean =>
  attempt.extra
    ? pursuitOf(attempt).progress(attempt.extra.goal).state === 'met'
    : isWon(attempt.play.position);

/** Goals are proven with safe auto-move and with none. A card sent home unsafely could spoil one. */
export const autoMoveIn = ({ extra }: Attempt, mode: AutoMoveMode): AutoMoveMode =>
  extra && mode === 'always' ? 'safe' : mode;

/** Nothing moves once the goal is met, so no auto-move can carry the game past a limit. */
export function* untilGoal(attempt: Attempt, moves: Iterable<Move>): Generator<Move> {
  if (!attempt.extra) return yield* moves;
  const pursuit = pursuitOf(attempt);
  for (const move of moves) {
    if (pursuit.progress(attempt.extra.goal).state === 'met') return;
    yield move;
    pursuit.make(move);
  }
}

/** What Finish would play. It is not offered where its draws or its length would lose the goal. */
export function finishOf(attempt: Attempt): Move[] | undefined {
  const { extra, play } = attempt;
  const line = finishingLine(play.position);
  if (!extra || !line) return line;
  const pursuit = pursuitOf(attempt);
  const meetsGoal = (move: Move) => {
    pursuit.make(move);
    return pursuit.progress(extra.goal).state === 'met';
  };
  return !isFinished(attempt) && line.some(meetsGoal) ? line : undefined;
}

/** For the search for a dead end, which otherwise knows only progress towards a win. */
export const nearerGoalTest = (attempt: Attempt): ((position: Position) => boolean) | undefined =>
  attempt.extra && pursuitOf(attempt).nearerTest(attempt.extra.goal);
