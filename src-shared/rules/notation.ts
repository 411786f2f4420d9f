import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import { kindOf, type Move } from './move';
import { MOVE_KINDS } from './move-kinds';
import type { Piles } from './piles';

const MOST_CARDS = 255;

/** "s", "d", "t1+t5", "w-t3" or "t2-t5:3" */
export const formatMove = ({ names }: Piles, move: Move): string =>
  MOVE_KINDS[kindOf(move)].spell(names, move);

/** Reads a move between this game's piles. Whether it is legal is another matter. */
export function parseMove({ names }: Piles, text: string): Result<Move> {
  const spelling = text.trim().toLowerCase();
  const kind = MOVE_KINDS.find((each) => each?.pattern.test(spelling));
  const match = kind?.pattern.exec(spelling);
  if (!kind || !match) return fail(message('notation-not-a-move'));
  const named = match.slice(1).filter((part) => part && part !== match.groups?.count);
  const unknown = named.find((name) => !names.includes(name));
  if (unknown) return fail(message('notation-no-such-pile', { pile: unknown }));
  const count = Number(match.groups?.count ?? 1);
  if (count < 1 || count > MOST_CARDS) return fail(message('notation-bad-count', { count }));
  return succeed(
    kind.read(
      named.map((name) => names.indexOf(name)),
      count,
    ),
  );
}
