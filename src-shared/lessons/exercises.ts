import type { Ruleset } from '../rules/ruleset';
import { practiceDeal } from './practice-deal';
import { SKILLS, type Skill } from './skills';
import { isSilly, walk, type Exercise, type Fitness } from './walk';

/** Deals that are played to find which skills a game has, and to find the smoothest way through. */
const DEALS = { explored: 16, compared: 16 };

/** What must have been shown first, if it is shown at all. */
const BUILDS_ON: Partial<Record<Skill, Skill[]>> = {
  set: ['home'],
  alone: ['home'],
  bottom: ['home'],
  group: ['build'],
  space: ['build'],
  refill: ['build'],
  fromCell: ['cell'],
  waste: ['draw'],
  takeBack: ['home', 'build'],
  buriedDraw: ['build', 'home'],
  turnOver: ['draw', 'waste'],
};

/** The moves that are made for the player before an exercise. Undefined where the deal changes. */
export function movesBetween(before: Exercise | undefined, { deal, line }: Exercise) {
  const count = line.length - (before ? before.line.length + 1 : 0);
  return count >= 0 && (before?.deal ?? deal) === deal ? count : undefined;
}

/** How hard a run of exercises is to follow. */
const roughness = (exercises: Exercise[]): number =>
  exercises.reduce((sum, exercise, index) => {
    const before = index > 0 ? exercises[index - 1] : undefined;
    const skipped = movesBetween(before, exercise) ?? 0;
    const isOutOfOrder = before && SKILLS.indexOf(before.skill) > SKILLS.indexOf(exercise.skill);
    const opensWithDraw = !before && exercise.skill === 'draw';
    const weight = before ? 1 : 2;
    return (
      sum +
      weight * (skipped && 2 + Math.log2(skipped)) +
      (isOutOfOrder ? 2 : 0) +
      (opensWithDraw ? 4 : 0)
    );
  }, 0);

/** One for each of these skills that play comes upon, as far as possible in a single deal. */
export function exercisesFor(ruleset: Ruleset, skills: readonly Skill[]): Exercise[] {
  const found = new Map<Skill, Exercise>();
  for (let index = 0; index < DEALS.explored && found.size < skills.length; index++) {
    const missing = skills.filter((skill) => !found.has(skill));
    for (const each of walk(ruleset, practiceDeal(ruleset, index), missing)) {
      found.set(each.skill, each);
    }
  }
  const wanted = skills.filter((skill) => found.has(skill));
  // A deal onto the piles would bury the run that the practice deal has ready.
  const buildsOn: typeof BUILDS_ON = ruleset.runLink ? { ...BUILDS_ON, draw: ['home'] } : BUILDS_ON;
  const isFit: Fitness = ({ skill, move }, position, shown) =>
    (buildsOn[skill] ?? []).every((earlier) => shown.has(earlier) || !found.has(earlier)) &&
    !isSilly(position, move);
  const [best] = Array.from({ length: DEALS.compared }, (_, index) =>
    walk(ruleset, practiceDeal(ruleset, index), wanted, isFit),
  ).sort((first, second) => second.length - first.length || roughness(first) - roughness(second));
  const rest = wanted.filter((skill) => !best.some((exercise) => exercise.skill === skill));
  return [...best, ...rest.map((skill) => found.get(skill)!)];
}
