import { message } from '../messages/message';
import { fail, type Result } from '../result';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import { skillsOf } from './skills';
import type { Exercise } from './walk';

/** Any legal move of the exercise's kind will do. `tried` is what the player's gesture stands for. */
export function judge(
  { skill }: Exercise,
  position: Position,
  tried: Result<Move[]>,
): Result<Move[]> {
  if (!tried.ok) return tried;
  const [first, ...more] = tried.value;
  // Several moves for one gesture carry a run through the free places.
  const shown = more.length > 0 ? ['group'] : skillsOf(position, first);
  return shown.includes(skill) ? tried : fail(message('lesson-other-move'));
}
