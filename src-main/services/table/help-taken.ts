import { z } from 'zod';
import { isSamePlay } from '#shared/play/same-play';
import { ORIGINS_PATTERN } from '#shared/records/origins';
import { fingerprint } from '#shared/rules/fingerprint';
import type { Move } from '#shared/rules/move';
import { formatMove, parseMove } from '#shared/rules/notation';
import type { Position } from '#shared/rules/position';
import type { Attempt } from './attempt';

/** Null in a game begun before they were counted, until there is one. */
const countSchema = z.int().min(0).nullable().default(null);

export const helpTakenSchema = z.object({
  hints: countSchema,
  undos: countSchema,
  /** Its deal has been reviewed since the last move. That is a hint only to one who plays on. */
  reviewed: z.literal(true).optional(),
  /** The points that undos have cost. */
  forfeit: z.int().min(0).default(0),
  /** Each hint's move, by the position for which it was given. */
  hinted: z.record(z.string(), z.string()).default({}),
  /** Of each turn, undone ones too, a letter for each move. */
  origins: z.array(z.string().regex(ORIGINS_PATTERN)).default([]),
});
export type HelpTaken = z.infer<typeof helpTakenSchema>;

export const noHelpTaken = (): HelpTaken => ({
  hints: 0,
  undos: 0,
  forfeit: 0,
  hinted: {},
  origins: [],
});

/** The first win is the one on record, so looking back over it counts for nothing. */
const isCounting = ({ wonAt }: Attempt) => wonAt === null;

const keyOf = (position: Position) => fingerprint(position).toString(36);

/** Asking again in the same position counts once, also for another move. */
export function noteHint(attempt: Attempt, move: Move): void {
  const { position } = attempt.play;
  const isFirst = !Object.hasOwn(attempt.hinted, keyOf(position));
  if (isCounting(attempt) && isFirst) attempt.hints = (attempt.hints ?? 0) + 1;
  attempt.hinted = {
    ...attempt.hinted,
    [keyOf(position)]: formatMove(position.ruleset.piles, move),
  };
}

/** To be called when the player makes a move. */
export function countReview(attempt: Attempt): void {
  if (attempt.reviewed && isCounting(attempt)) attempt.hints = (attempt.hints ?? 0) + 1;
  delete attempt.reviewed;
}

/** Whether a hint gave this move for the position on the table. */
export function isHinted({ hinted, play: { position } }: Attempt, move: Move): boolean {
  const spelt = hinted[keyOf(position)];
  const given = spelt === undefined ? undefined : parseMove(position.ruleset.piles, spelt);
  return given?.ok === true && isSamePlay(position, given.value, move);
}

/** Takes back turns, and counts each as an undo. */
export function undoTo(attempt: Attempt, cursor: number): void {
  const { play } = attempt;
  const { position } = play;
  for (const turn of isCounting(attempt) ? play.history.slice(cursor) : []) {
    attempt.undos = (attempt.undos ?? 0) + 1;
    attempt.forfeit += position.ruleset.score.undoCost?.(turn, position) ?? 0;
  }
  play.undoTo(cursor);
}

/** The score of the moves in force, less what undos have cost. */
export const scoreOf = ({ play: { scorecard }, forfeit }: Attempt): number =>
  forfeit > 0 ? Math.max(0, scorecard.score - forfeit) : scorecard.score;

const most = (one: number | null, other: number | null) =>
  one && other ? Math.max(one, other) : one || other || (one === null ? null : other);

/** Of two copies of one attempt: help that either took was taken. */
export const helpOfBoth = (one: HelpTaken, other: HelpTaken): Omit<HelpTaken, 'origins'> => ({
  hints: most(one.hints, other.hints),
  undos: most(one.undos, other.undos),
  forfeit: Math.max(one.forfeit, other.forfeit),
  hinted: { ...other.hinted, ...one.hinted },
  ...((one.reviewed ?? other.reviewed) && { reviewed: true }),
});
