import { visibleFingerprint } from '../../rules/fingerprint';
import { legalMoves } from '../../rules/legal-moves';
import { makeMove } from '../../rules/make-move';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { shuffles } from '../../rules/traits';
import { repeats, type Request } from './request';
import type { WinFinder } from './win-finder';

/** The most positions through which a way round is sought. */
const DETOUR_NODES = 3000;

/** A real win that repeats no position, where every card is known. */
export function winningLine(request: Request, wins: WinFinder): Move[] | undefined {
  const moves = wins.lineFrom(request.belief);
  return moves && repeats(request, moves) ? detour(request, moves) : moves;
}

/** Rejoins a line beyond the positions that the game has been at, by a way that avoids them. */
function detour(request: Request, line: Move[]): Move[] | undefined {
  const { belief, wasAt } = request;
  const position = belief.clone();
  const keys = line.map((move) => {
    makeMove(position, move);
    return visibleFingerprint(position);
  });
  const ahead = new Set(keys.slice(keys.findLastIndex(wasAt) + 1));
  const seen = new Set<number>();
  const ways: Move[][] = [[]];
  for (const way of ways) {
    position.rewind(0);
    for (const move of way) makeMove(position, move);
    const mark = position.mark();
    for (const move of legalMoves(position, true)) {
      if (shuffles(position, move)) continue;
      makeMove(position, move);
      const key = visibleFingerprint(position);
      if (ahead.has(key)) {
        const rest = followKeys(position, keys.slice(keys.lastIndexOf(key) + 1));
        if (rest) return [...way, move, ...rest];
      }
      if (!wasAt(key) && !seen.has(key)) ways.push([...way, move]);
      seen.add(key);
      position.rewind(mark);
    }
    if (seen.size > DETOUR_NODES) break;
  }
  return undefined;
}

/** The moves that pass through these positions, whichever of like piles they now use. */
function followKeys(start: Position, keys: number[]): Move[] | undefined {
  const position = start.clone();
  const line: Move[] = [];
  for (const key of keys) {
    const mark = position.mark();
    const move = legalMoves(position).find((each) => {
      position.rewind(mark);
      makeMove(position, each);
      return visibleFingerprint(position) === key;
    });
    if (move === undefined) return undefined;
    line.push(move);
  }
  return line;
}
