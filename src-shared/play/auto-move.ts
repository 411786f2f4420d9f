import { idOf, rankOf } from '../cards/card';
import type { Deal } from '../rules/deal';
import { legalMoves } from '../rules/legal-moves';
import { makeMove } from '../rules/make-move';
import { cardCountOf, fromOf, kindOf, toOf, TRANSFER, type Move } from '../rules/move';
import { openingPosition } from '../rules/opening';
import type { Position } from '../rules/position';
import type { Ruleset } from '../rules/ruleset';
import { isHomeward, isSafe } from '../rules/safety';
import { endCardOf } from '../rules/transfer';

export type AutoMoveMode = 'safe' | 'always' | 'off';

/** Card ids. */
type Staying = ReadonlySet<number>;

/**
 * The moves home that follow by themselves. The caller makes each before asking for the next.
 * Nothing follows a `last` move that pulled a card off a foundation, or its twin could take its
 * place at once. The cards that are `staying` are left where they are.
 */
export function* autoMoves(
  position: Position,
  mode: AutoMoveMode,
  last?: Move,
  staying?: Staying,
): Generator<Move> {
  if (mode === 'off' || (last !== undefined && isTakeBack(position, last))) return;
  for (;;) {
    const move = nextAutoMove(position, mode, staying);
    if (move === undefined) return;
    yield move;
  }
}

/** A player's move and its auto-moves, for `Play.takeTurn`. */
export function* withAutoMoves(
  position: Position,
  mode: AutoMoveMode,
  made: Move | Move[],
  staying?: Staying,
) {
  const moves = [made].flat();
  yield* moves;
  yield* autoMoves(position, mode, moves.at(-1), staying);
}

/** The cards that these moves pulled off a foundation, and have not sent home or built on since. */
export function pulledDown(ruleset: Ruleset, deal: Deal, moves: readonly Move[]): Staying {
  const staying = new Set<number>();
  const position = openingPosition(ruleset, deal);
  if (!moves.some((move) => isTakeBack(position, move))) return staying;
  for (const move of moves) {
    if (kindOf(move) === TRANSFER) {
      const moved = position.cards(fromOf(move)).slice(-cardCountOf(move)).map(idOf);
      staying.delete(idOf(position.top(toOf(move))));
      if (ruleset.piles.roles[toOf(move)] === 'foundation')
        for (const id of moved) staying.delete(id);
      else if (isTakeBack(position, move)) for (const id of moved) staying.add(id);
    }
    makeMove(position, move);
  }
  return staying;
}

function isTakeBack({ ruleset: { piles } }: Position, move: Move): boolean {
  return kindOf(move) === TRANSFER && piles.roles[fromOf(move)] === 'foundation';
}

function nextAutoMove(position: Position, mode: AutoMoveMode, staying?: Staying): Move | undefined {
  const mayGo = (move: Move) => !staying?.has(idOf(endCardOf(position, move)));
  const homeward = lowestFirst(position, homewardMoves(position).filter(mayGo));
  const safe = homeward.find((move) => isSafe(position, move));
  return mode === 'always' ? (safe ?? homeward[0]) : safe;
}

export const homewardMoves = (position: Position): Move[] =>
  legalMoves(position, true).filter((move) => isHomeward(position, move));

/** The foundations rise evenly, as a person would build them. */
export function lowestFirst(position: Position, moves: Move[]): Move[] {
  const level = (move: Move) =>
    position.height(toOf(move)) * 13 + rankOf(endCardOf(position, move));
  return moves.sort((first, second) => level(first) - level(second));
}
