// The kinds of move that a player tells apart, which are finer than the engine's.
import { gesturesOf, type Gestures } from '../play/gestures';
import { makeMove } from '../rules/make-move';
import { cardCountOf, FROM_BOTTOM, fromOf, kindOf, toOf, type Move } from '../rules/move';
import { MOVE_KINDS, pickedIn } from '../rules/move-kinds';
import type { Position } from '../rules/position';
import { isChoosingBase } from '../rules/traits';
import type { Rules } from '../rules/vocabulary';

/** In the order in which they are best taught. */
// prettier-ignore
export const SKILLS = [
  'choice', 'build', 'home', 'set', 'alone', 'bottom', 'group', 'cell', 'fromCell', 'reserve', 'draw', 'waste',
  'refill', 'space', 'takeBack', 'buriedDraw', 'turnOver', 'redeal',
] as const;
export type Skill = (typeof SKILLS)[number];

/** What a legal move shows of the game. A card from the waste to a foundation shows two things. */
export function skillsOf(position: Position, move: Move): Skill[] {
  const { piles, stockUse } = position.ruleset;
  const { gesture, alone } = MOVE_KINDS[kindOf(move)];
  if (alone) return ['buriedDraw'];
  switch (gesture) {
    case 'redeal':
      return ['redeal'];
    case 'stock':
      return [position.height(piles.stock) === 0 && stockUse?.spent.length ? 'turnOver' : 'draw'];
    case 'set':
      if (kindOf(move) === FROM_BOTTOM) return ['bottom'];
      return pickedIn(position, move)!.cards.length > 2 ? ['home', 'set'] : ['home'];
    case 'pair':
      return ['home', ...[fromOf(move), toOf(move)].flatMap((pile) => takenFrom(position, pile))];
    case 'transfer':
      if (piles.roles[fromOf(move)] === 'foundation') return ['takeBack'];
      if (isChoosingBase(position)) return ['choice'];
      return [
        putOn(position, move),
        ...takenFrom(position, fromOf(move)),
        ...(isRefilled(position, move) ? (['refill'] as const) : []),
      ];
  }
}

function takenFrom({ ruleset }: Position, pile: number): Skill[] {
  const role = ruleset.piles.roles[pile];
  if (role === 'waste' || role === 'reserve') return [role];
  return role === 'cell' ? ['fromCell'] : [];
}

const gestures = new WeakMap<Rules, Gestures>();

/** Kept, since every move of every walk asks. */
function gesturesIn(rules: Rules): Gestures {
  if (!gestures.has(rules)) gestures.set(rules, gesturesOf(rules));
  return gestures.get(rules)!;
}

function putOn(position: Position, move: Move): Skill {
  const { piles, rules } = position.ruleset;
  const role = piles.roles[toOf(move)];
  if (role === 'cell' || role === 'reserve' || role === 'waste') return role;
  const { pairs, sets, lifts } = gesturesIn(rules);
  if (role === 'foundation') return pairs || sets ? 'alone' : 'home';
  if (position.height(toOf(move)) === 0) return 'space';
  return cardCountOf(move) > 1 && lifts === 'group' ? 'group' : 'build';
}

function isRefilled(position: Position, move: Move): boolean {
  const from = fromOf(move);
  const isLast = position.height(from) === cardCountOf(move);
  if (!isLast || position.ruleset.piles.roles[from] !== 'tableau') return false;
  const mark = position.mark();
  makeMove(position, move);
  const hasCards = position.height(from) > 0;
  position.rewind(mark);
  return hasCards;
}
