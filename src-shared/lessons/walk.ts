// Plays a deal plainly, and stops at the first chance to show each skill.
import { isFaceDown, rankOf, suitOf } from '../cards/card';
import type { Deal } from '../rules/deal';
import { fingerprint } from '../rules/fingerprint';
import { isWon } from '../rules/goal';
import { legalMoves } from '../rules/legal-moves';
import { makeMove } from '../rules/make-move';
import { cardCountOf, fromOf, kindOf, STOCK, toOf, TRANSFER, type Move } from '../rules/move';
import { openingPosition } from '../rules/opening';
import type { Position } from '../rules/position';
import type { Ruleset } from '../rules/ruleset';
import { skillsOf, type Skill } from './skills';

/** A position of a practice deal, and a move in it that shows a skill. */
export interface Exercise {
  skill: Skill;
  deal: Deal;
  /** The moves that lead to it from the deal. */
  line: Move[];
  move: Move;
}

const MOST_MOVES = 140;

/** What a beginner would make of a move: enough to open spaces and get through the stock. */
// prettier-ignore
const APPEAL: Record<Skill, number> = {
  choice: 9, home: 8, set: 0, alone: 8, bottom: 8, reserve: 1, waste: 1, fromCell: 1, refill: 1, group: 2.5,
  build: 2, space: 1.5, draw: 1.2, turnOver: 0.6, cell: 0.8, buriedDraw: 0.2, redeal: 0.1, takeBack: -1,
};

function appealOf(position: Position, move: Move, skills: readonly Skill[]): number {
  const appeal = skills.reduce((sum, skill) => sum + APPEAL[skill], 0);
  if (kindOf(move) !== TRANSFER || appeal < 0) return appeal;
  const { runLink } = position.ruleset;
  const [from, to, count] = [fromOf(move), toOf(move), cardCountOf(move)];
  const [card, left] = [position.fromTop(from, count), position.height(from) - count];
  if (runLink && skills[0] === 'home') return Infinity;
  const isOntoCard = position.height(to) > 0;
  const joinsRun = isOntoCard && runLink?.allows(position.top(to), card);
  // A practice deal has a run ready to be gathered on its first pile.
  if (runLink && from === 0) return -1;
  if (joinsRun && to === 0 && count === 1) return 100 + suitOf(card) - from / 100;
  const opens = left === 0 ? isOntoCard : isFaceDown(position.fromTop(from, count + 1));
  return appeal + (joinsRun ? 10 + 3 * rankOf(card) : 0) + (opens ? 1 : 0) - left / 100;
}

/** A legal move that no one would make: with a card that could go home, or one that started it. */
export function isSilly(position: Position, move: Move): boolean {
  const { piles, traits } = position.ruleset;
  if (kindOf(move) !== TRANSFER || !traits.buildsHome) return false;
  const isHome = (pile: number) => piles.roles[pile] === 'foundation';
  if (isHome(fromOf(move))) return position.height(fromOf(move)) === 1;
  const goesHome = (other: Move) =>
    kindOf(other) === TRANSFER && fromOf(other) === fromOf(move) && isHome(toOf(other));
  return !isHome(toOf(move)) && cardCountOf(move) === 1 && legalMoves(position).some(goesHome);
}

/** Whether a move may be a skill's example, once those in `shown` have had theirs. */
export type Fitness = (
  example: Pick<Exercise, 'skill' | 'move'>,
  position: Position,
  shown: ReadonlySet<Skill>,
) => boolean;

export function walk(
  ruleset: Ruleset,
  deal: Deal,
  wanted: readonly Skill[],
  isFit: Fitness = () => true,
): Exercise[] {
  const position = openingPosition(ruleset, deal);
  const visited = new Set([fingerprint(position)]);
  const [line, exercises, shown] = [[] as Move[], [] as Exercise[], new Set<Skill>()];
  // A lesson that ended in a win would have nothing left to show.
  const leadsOn = ({ move }: { move: Move }) => {
    const mark = position.mark();
    makeMove(position, move);
    const isNew =
      (kindOf(move) === STOCK || !visited.has(fingerprint(position))) && !isWon(position);
    position.rewind(mark);
    return isNew;
  };
  while (line.length < MOST_MOVES && shown.size < wanted.length) {
    const options = legalMoves(position, true)
      .map((move) => ({ move, skills: skillsOf(position, move) }))
      .map((option) => ({ ...option, appeal: appealOf(position, option.move, option.skills) }))
      .sort((first, second) => second.appeal - first.appeal);
    // An example is clearest where it shows nothing that is still to be taught.
    const unlearnt = ({ skills }: { skills: Skill[] }) =>
      skills.filter((skill) => wanted.includes(skill) && !shown.has(skill)).length;
    const examples = wanted
      .filter((skill) => !shown.has(skill))
      .flatMap((skill) =>
        options.filter(({ skills }) => skills.includes(skill)).map((each) => ({ ...each, skill })),
      )
      .filter((example) => isFit(example, position, shown))
      .sort((first, second) => unlearnt(first) - unlearnt(second));
    const onward = options.find((option) => option.appeal > 0 && leadsOn(option));
    const canWait = onward !== undefined && shown.size < wanted.length - 1;
    // A redeal can always be had, and makes sense only once the moves have run out.
    const isEarly = (skill: Skill) => skill === 'redeal' && canWait && onward.skills[0] !== skill;
    const example = examples.find((each) => !isEarly(each.skill) && leadsOn(each));
    const move = (example ?? onward)?.move;
    if (move === undefined) break;
    if (example) {
      exercises.push({ skill: example.skill, deal, line: [...line], move });
      shown.add(example.skill);
    }
    makeMove(position, move);
    line.push(move);
    visited.add(fingerprint(position));
  }
  return exercises;
}
