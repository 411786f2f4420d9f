import { autoMoves } from '../../play/auto-move';
import { visibleFingerprint } from '../../rules/fingerprint';
import { checkMove, legalMoves } from '../../rules/legal-moves';
import { makeMove } from '../../rules/make-move';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { shuffles } from '../../rules/traits';
import { showsBlank } from './belief';

/** Makes the moves that safe auto-move would, as far as the first that turns up a card. */
export function makeSafeMoves(belief: Position, last?: Move): Move[] {
  const made: Move[] = [];
  if (showsBlank(belief)) return made;
  for (const move of autoMoves(belief, 'safe', last)) {
    makeMove(belief, move);
    made.push(move);
    if (showsBlank(belief)) break;
  }
  return made;
}

/**
 * The same line with every safe move made just when auto-move would make it, so that a player stays
 * on the line whether or not that is on. A line that cannot be so rewritten is left as it is.
 */
export function withSafeMoves(belief: Position, line: Move[]): Move[] {
  const position = belief.clone();
  const places = new Map<number, number>();
  const endsInShuffle = placeEachMove(position, line, places);
  const end = Math.max(0, ...places.values());
  position.rewind(0);
  const rewritten: Move[] = [];
  for (let place = 0; place < end && !showsBlank(position);) {
    const mark = position.mark();
    let reached = place;
    let turn: Move[] = [];
    const goesOn = (move: Move) => {
      position.rewind(mark);
      if (shuffles(position, move) || checkMove(position, move)) return false;
      makeMove(position, move);
      turn = [move, ...makeSafeMoves(position, move)];
      return (reached = places.get(visibleFingerprint(position)) ?? 0) > place;
    };
    if (!goesOn(line[place])) {
      position.rewind(mark);
      if (!legalMoves(position).some(goesOn)) return line;
    }
    rewritten.push(...turn);
    place = reached;
  }
  if (endsInShuffle && !showsBlank(position)) rewritten.push(line[line.length - 1]);
  return rewritten.length > 0 ? rewritten : line;
}

/** Notes how far along the line each position lies, with its safe moves made. */
function placeEachMove(position: Position, line: Move[], places: Map<number, number>): boolean {
  for (const [index, move] of line.entries()) {
    if (shuffles(position, move)) return true;
    makeMove(position, move);
    const mark = position.mark();
    makeSafeMoves(position, move);
    places.set(visibleFingerprint(position), index + 1);
    position.rewind(mark);
    if (showsBlank(position)) break;
  }
  return false;
}
