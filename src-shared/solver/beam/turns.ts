import { ACE, rankOf, RANKS } from '../../cards/card';
import { STOCK_MOVE, transferMove, type Move } from '../../rules/move';
import { NO_PILE } from '../../rules/piles';
import type { Board } from './board';
import type { Timetable } from './timetable';

/** Makes a move on a board together with those that go without saying. */
export class Turns {
  private readonly board: Board;
  private readonly timetable: Timetable;
  private line: Move[] | undefined;

  constructor(board: Board, timetable: Timetable) {
    this.board = board;
    this.timetable = timetable;
  }

  /** False if it cannot be made after all. */
  take(move: Move, line?: Move[]): boolean {
    const { ruleset, runLink } = this.board;
    this.line = line;
    const needsCards = move === STOCK_MOVE && ruleset.traits.dealNeedsFullColumns;
    if (needsCards && !this.fillSpaces()) return false;
    this.make(move);
    if (!runLink) this.sendSpareCardsHome();
    else if (ruleset.traits.hasHomes) this.sendRunsHome();
    return true;
  }

  private make(move: Move): void {
    this.board.make(move);
    this.line?.push(move);
  }

  private sendSpareCardsHome(): void {
    const { board, timetable } = this;
    const { sources, heights, tops, sorts } = board;
    let page = timetable.page();
    for (let index = 0; index < sources.length; index++) {
      const from = sources[index];
      if (heights[from] === 0) continue;
      const at = page + sorts[tops[from]];
      if (timetable.spare[at] === 0 || !this.mayLeave(from)) continue;
      this.make(transferMove(from, board.firstHome + 31 - Math.clz32(timetable.takers[at])));
      page = timetable.page();
      index = -1;
    }
  }

  /** Whether the card can go without changing where others will fall. */
  private mayLeave(from: number): boolean {
    const { board } = this;
    if (!board.showsCard(from)) return false;
    if (from === board.waste) return board.drawSize === 1 || board.pass + 1 === board.passes;
    if (board.heights[from] > 1 || board.waste === NO_PILE) return true;
    const supplier = board.supplierOf(from);
    return supplier !== board.waste && supplier !== board.stock;
  }

  private sendRunsHome(): void {
    const { heights, firstHome, ruleset } = this.board;
    for (const pile of ruleset.piles.tableau) {
      while (this.endsInRun(pile)) {
        this.make(transferMove(pile, heights.indexOf(0, firstHome), RANKS.length));
      }
    }
  }

  private endsInRun(pile: number): boolean {
    const { heights, hidden, tops, under, faces, runLink } = this.board;
    let card = tops[pile];
    if (heights[pile] - hidden[pile] < RANKS.length || rankOf(faces[card]) !== ACE) return false;
    for (let left = RANKS.length - 1; left > 0; left--, card = under[card]) {
      if (!runLink!.allows(faces[under[card]], faces[card])) return false;
    }
    return true;
  }

  /** For a deal that needs it. Each gets a card that lies badly, or else the first that can be spared. */
  private fillSpaces(): boolean {
    const { heights, tops, under, faces, ruleset } = this.board;
    const { tableau } = ruleset.piles;
    for (const space of tableau) {
      if (heights[space] > 0) continue;
      let from = NO_PILE;
      for (const pile of ruleset.traits.fillsSpacesFreely ? tableau : []) {
        if (heights[pile] < 2) continue;
        const liesWell = ruleset.traits.bond.allows(faces[under[tops[pile]]], faces[tops[pile]]);
        if (from === NO_PILE || !liesWell) from = pile;
      }
      if (from === NO_PILE) return false;
      this.make(transferMove(from, space));
    }
    return true;
  }
}
