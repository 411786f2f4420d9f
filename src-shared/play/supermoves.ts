// Where cards move singly, a run can still be carried through the free cells and empty piles. The
// table offers that as one gesture; the rules, the saves and the solver know only the single moves.
import { idOf } from '../cards/card';
import { succeed, type Result } from '../result';
import { checkMove } from '../rules/legal-moves';
import { makeMove } from '../rules/make-move';
import { runLength } from '../rules/mechanisms/groups';
import { cardCountOf, fromOf, toOf, transferMove, type Move } from '../rules/move';
import { parseMove } from '../rules/notation';
import type { Position } from '../rules/position';
import { readMove } from '../rules/read-move';
import { tapMove } from './best-place';

export interface Supermove {
  /** The whole run, as if it could move at once. */
  move: Move;
  line: Move[];
}

/** What a move that the player spells out stands for. */
export function movesForDrag(position: Position, text: string): Result<Move[]> {
  const asked = parseMove(position.ruleset.piles, text);
  return orCarried(position, readMove(position, text), (move) => asked.ok && move === asked.value);
}

/** A click builds a run on another pile. Only a drag spends an empty pile on it. */
export function movesForTap(position: Position, cardId: number): Result<Move[]> {
  const isMeant = (move: Move) =>
    idOf(position.fromTop(fromOf(move), cardCountOf(move))) === cardId &&
    position.height(toOf(move)) > 0;
  return orCarried(position, tapMove(position, cardId), isMeant);
}

function orCarried(position: Position, single: Result<Move>, isMeant: (move: Move) => boolean) {
  if (single.ok) return succeed([single.value]);
  const found = supermoves(position).find(({ move }) => isMeant(move));
  return found ? succeed(found.line) : single;
}

export function supermoves(position: Position): Supermove[] {
  const { groups, links, piles } = position.ruleset;
  const found: Supermove[] = [];
  for (const from of groups === 'single' ? piles.tableau : []) {
    const longest = Math.max(0, ...links.map((link) => runLength(position, from, link)));
    for (let count = 2; count <= longest; count++) {
      for (const to of piles.tableau) {
        const move = transferMove(from, to, count);
        const line = to === from ? undefined : lineFor(position, move);
        if (line) found.push({ move, line });
      }
    }
  }
  return found;
}

function lineFor(position: Position, move: Move): Move[] | undefined {
  const { cells, tableau } = position.ruleset.piles;
  const [from, to, count] = [fromOf(move), toOf(move), cardCountOf(move)];
  const isFree = (pile: number) => pile !== to && position.height(pile) === 0;
  const freeCells = cells.filter(isFree);
  // The empty piles may not take these cards, and the cells may be enough without them.
  return [tableau.filter(isFree), []]
    .filter((spaces) => count <= (freeCells.length + 1) * 2 ** spaces.length)
    .map((spaces) => plan(count, from, to, freeCells, spaces))
    .find((line) => carries(position, move, line));
}

function plan(count: number, from: number, to: number, cells: number[], spaces: number[]): Move[] {
  const places = [...cells, ...spaces].slice(0, count - 1);
  if (places.length === count - 1) {
    return [
      ...places.map((place) => transferMove(from, place)),
      transferMove(from, to),
      ...places.toReversed().map((place) => transferMove(place, to)),
    ];
  }
  const [space, ...others] = spaces;
  const half = count >> 1;
  return [
    ...plan(half, from, space, cells, others),
    ...plan(count - half, from, to, cells, others),
    ...plan(half, space, to, cells, others),
  ];
}

/** Whether the rules allow each move, and the run arrives whole with nothing left on the way. */
function carries(position: Position, move: Move, line: Move[]): boolean {
  const [from, to, count] = [fromOf(move), toOf(move), cardCountOf(move)];
  const topIds = (pile: number) => position.cards(pile).slice(-count).map(idOf).join();
  const run = topIds(from);
  const mark = position.mark();
  const isLegal = line.every((step) => {
    if (checkMove(position, step)) return false;
    makeMove(position, step);
    return true;
  });
  const isClear = line.map(toOf).every((pile) => pile === to || position.height(pile) === 0);
  const hasArrived = isLegal && isClear && topIds(to) === run;
  position.rewind(mark);
  return hasArrived;
}
