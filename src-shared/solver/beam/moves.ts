import { NO_CARD, rankOf } from '../../cards/card';
import { STOCK_MOVE, transferMove, type MoveList } from '../../rules/move';
import { NO_PILE } from '../../rules/piles';
import type { Position } from '../../rules/position';
import { ALL_FACES, WantedFaces, type Relation } from '../../rules/relation';
import type { PlainTable } from '../../rules/solving/plain-table';
import { hasSupermoves } from '../search/supermoves';
import { NOTHING, type Board } from './board';
import type { Timetable } from './timetable';

/** Lists the moves on a board that are worth trying. */
export class BoardMoves {
  /** Whether a part of a run may go to another card for no reason that shows. */
  splitsRuns = false;
  private readonly board: Board;
  private readonly timetable: Timetable;
  private readonly table: PlainTable;
  private readonly columns: number;
  /** By face. */
  private readonly fillsSpace: boolean[];
  private readonly link: Relation;
  /** Runs that may not move as one are carried through the spaces. */
  private readonly carriesRuns: boolean;
  private readonly wanted = new WantedFaces();
  private spaces = 0;
  private firstSpace = 0;
  private freeCells = 0;

  constructor(board: Board, timetable: Timetable, { ruleset, baseRank }: Position) {
    const { piles, builds, traits, groups } = ruleset;
    const table = traits.plainTable!;
    this.board = board;
    this.timetable = timetable;
    this.table = table;
    this.columns = piles.tableau.length;
    this.fillsSpace = ALL_FACES.map((face) =>
      table.spacesTakeBelowBase
        ? (rankOf(face) + 1) % 13 === baseRank
        : builds.allows(NO_CARD, face),
    );
    this.link = groups === 'single' ? builds : traits.movingLink;
    this.carriesRuns = groups === 'single' && hasSupermoves(ruleset) && table.spacesAreFree;
  }

  get hasStock(): boolean {
    return this.board.heights[this.board.stock] > 0;
  }

  /** With `onlyDrawn`, no card is moved but the waste's. */
  list(moves: MoveList, onlyDrawn: boolean): void {
    const { board, table } = this;
    const { sources } = board;
    const page = this.timetable.page();
    this.readTable();
    moves.length = 0;
    for (let index = 0; index < sources.length; index++) {
      const from = sources[index];
      if (!board.showsCard(from) || (onlyDrawn && from !== board.waste)) continue;
      const card = board.tops[from];
      for (let homes = this.timetable.takers[page + board.sorts[card]]; homes; homes &= homes - 1) {
        moves.add(transferMove(from, board.firstHome + 31 - Math.clz32(homes & -homes)));
      }
      if (table.mayBuild[from]) {
        if (from < this.columns) this.listGroups(moves, from, page);
        else this.listBuilds(moves, from, card, 1, true);
      }
      if (table.mayPark[from]) this.listCells(moves, from, card);
    }
    if (this.mayUseStock()) moves.add(STOCK_MOVE);
  }

  /** Lists no move but the stock's. */
  listStock(moves: MoveList): void {
    moves.length = 0;
    if (this.mayUseStock()) moves.add(STOCK_MOVE);
  }

  private mayUseStock(): boolean {
    const { heights, stock, waste, pass, passes, ruleset } = this.board;
    if (!ruleset.traits.turnsStock) return false;
    if (waste === NO_PILE) return heights[stock] > 0;
    if (!ruleset.traits.drawsToWaste) return heights[stock] > 0 && heights[waste] === 0;
    return heights[stock] > 0 || (heights[waste] > 0 && pass + 1 < passes);
  }

  private readTable(): void {
    const { wanted } = this;
    const { tops, faces, heights, ruleset } = this.board;
    wanted.clear();
    this.spaces = this.freeCells = 0;
    for (let pile = this.columns - 1; pile >= 0; pile--) {
      if (heights[pile] > 0) wanted.add(ruleset.builds, faces[tops[pile]]);
      else {
        this.spaces++;
        this.firstSpace = pile;
      }
    }
    for (const cell of ruleset.piles.cells) if (heights[cell] === 0) this.freeCells++;
  }

  private listGroups(moves: MoveList, from: number, page: number): void {
    const { board, link, spaces } = this;
    const { faces, under, sorts } = board;
    const { groups, traits } = board.ruleset;
    const height = board.heights[from];
    const shown = height - board.hidden[from];
    // How many cards may go together to a card. A space as the target is one less to go through.
    let room = groups === 'single' ? 1 : NOTHING;
    if (groups === 'by-space') room = 1 + this.freeCells;
    const doubles = this.carriesRuns || (groups === 'by-space' && traits.fillsSpacesFreely);
    if (doubles) room <<= Math.min(spaces, 4);
    for (let count = 1, card = board.tops[from]; count <= room; count++, card = under[card]) {
      const below = under[card];
      const isLinked = count < shown && link.allows(faces[below], faces[card]);
      const isBonded = isLinked && traits.bond.allows(faces[below], faces[card]);
      const isOfUse = !isBonded || this.timetable.takers[page + sorts[below]] !== 0;
      const isWhole = groups !== 'top-or-pile' || count === 1 || count === height;
      const isOnlyWay = count === 1 && (room < NOTHING || groups === 'top-or-pile');
      if (isWhole && (isOfUse || isOnlyWay || groups === 'loose' || this.splitsRuns)) {
        const fills = count < height && (!doubles || 2 * count <= room);
        this.listBuilds(moves, from, card, count, fills && (isOfUse || !doubles));
      }
      if (count === shown || (!isLinked && groups !== 'loose')) return;
    }
  }

  private listBuilds(moves: MoveList, from: number, card: number, count: number, fills: boolean) {
    const { faces, tops, heights, stock, ruleset } = this.board;
    const face = faces[card];
    if (this.wanted.has(face)) {
      for (let to = 0; to < this.columns; to++) {
        if (to === from || heights[to] === 0 || heights[to] + count > this.table.mostInColumn)
          continue;
        if (ruleset.builds.allows(faces[tops[to]], face)) moves.add(transferMove(from, to, count));
      }
    }
    if (!fills || this.spaces === 0 || count > this.table.mostInSpace) return;
    if (!this.table.mayFill[from] || !this.fillsSpace[face]) return;
    const last = ruleset.traits.dealsTo === 'tableau' && heights[stock] > 0 ? this.columns - 1 : 0;
    moves.add(transferMove(from, this.firstSpace, count));
    for (let to = this.firstSpace + 1; to <= last; to++) {
      if (heights[to] === 0) moves.add(transferMove(from, to, count));
    }
  }

  private listCells(moves: MoveList, from: number, card: number): void {
    const { heights, faces, ruleset } = this.board;
    const { piles, capacities } = ruleset;
    const { cellRank } = this.table;
    if (cellRank !== undefined && rankOf(faces[card]) !== cellRank) return;
    let needsEmpty = piles.roles[from] !== 'cell' || heights[from] > 1;
    for (const to of piles.cells) {
      if (to === from || heights[to] === capacities[to]) continue;
      if (heights[to] > 0 || needsEmpty) moves.add(transferMove(from, to));
      needsEmpty &&= heights[to] > 0;
    }
  }
}
