import { cardCountOf, fromOf, toOf, transferMove, type Move } from '../../rules/move';
import { SUIT_LENGTH } from './board';
import { SPACE, type Runs } from './runs';
import type { Node, Tree } from './tree';

/** The engine's moves for the steps to a node. `homes` are the empty foundations, in order. */
export function realMovesTo(end: Node, tree: Tree, runs: Runs, homes: number[]): Move[] {
  const line: Move[] = [];
  let homesUsed = 0;
  for (const node of tree.pathTo(end)) {
    const columns = tree.columnsOf(tree.parent[node]);
    const [from, to, load] = [tree.from[node], tree.to[node], tree.load[node]];
    if (load < 0) {
      const [top, low] = [columns[from], runs.low[columns[from]]];
      line.push(transferMove(from, to, -load));
      columns[to] = runs.add(columns[to], runs.suit[top], low - load - 1, low);
      columns[from] = runs.cutAt(top, low - load);
    } else {
      const spaces = [...columns.keys()].filter((at) => columns[at] === SPACE && at !== to);
      const lengths: number[] = [];
      columns[to] = runs.carry(columns[from], load, columns[to]);
      for (; lengths.length < load; columns[from] = runs.below[columns[from]]) {
        lengths.push(runs.lengthOf(columns[from]));
      }
      line.push(...carry(lengths, from, to, spaces));
    }
    for (const at of [to, from]) {
      for (; runs.isFinished(columns[at]); columns[at] = runs.below[columns[at]]) {
        line.push(transferMove(at, homes[homesUsed++], SUIT_LENGTH));
      }
    }
  }
  return withoutStopovers(line);
}

/** Moves a sequence run by run, by way of the spaces. `lengths` are its runs', the top one first. */
function carry(lengths: number[], from: number, to: number, spaces: number[]): Move[] {
  if (lengths.length === 1) return [transferMove(from, to, lengths[0])];
  const [space, ...others] = spaces;
  const parked = lengths.slice(0, Math.max(1, lengths.length - 2 ** others.length));
  return [
    ...carry(parked, from, space, others),
    ...carry(lengths.slice(parked.length), from, to, others),
    ...carry(parked, space, to, others),
  ];
}

const touches = (move: Move, pile: number) => fromOf(move) === pile || toOf(move) === pile;

/** Cards that are put down only to be picked up again go in one move, or stay where they were. */
function withoutStopovers(line: Move[]): Move[] {
  for (const [first, move] of line.entries()) {
    const second = line.findIndex((each, at) => at > first && touches(each, toOf(move)));
    if (second < 0 || fromOf(line[second]) !== toOf(move)) continue;
    const [from, to, count] = [fromOf(move), toOf(line[second]), cardCountOf(move)];
    if (cardCountOf(line[second]) !== count) continue;
    const between = line.slice(first + 1, second);
    const isLeftAlone = (pile: number) => !between.some((each) => touches(each, pile));
    if (!isLeftAlone(from) && !isLeftAlone(to)) continue;
    const direct = from === to ? [] : [transferMove(from, to, count)];
    const middle = isLeftAlone(from) ? [...between, ...direct] : [...direct, ...between];
    return withoutStopovers([...line.slice(0, first), ...middle, ...line.slice(second + 1)]);
  }
  return line;
}
