import { faceOf, isFaceDown, NO_CARD } from '../../cards/card';
import { isWon } from '../../rules/goal';
import { listMoves } from '../../rules/legal-moves';
import { makeMove } from '../../rules/make-move';
import { awaitedBaseSource } from '../../rules/mechanisms/chosen-base';
import { checkDiscard, checkPair } from '../../rules/mechanisms/discards';
import { checkStock, useStock } from '../../rules/mechanisms/stock';
import { columnsAreAlike } from '../../rules/mechanisms/tableau';
import {
  cardCountOf,
  fromOf,
  kindOf,
  MoveList,
  pairMove,
  STOCK_MOVE,
  toOf,
  TRANSFER,
  transferMove,
  type Move,
} from '../../rules/move';
import { NO_RANK, type Position } from '../../rules/position';
import type { Relation } from '../../rules/relation';
import { disturbsOtherCards } from '../../rules/safety';
import { checkSource, checkTarget } from '../../rules/transfer';
import { homeFor, type Needs, type NeedsCache } from './needs';
import type { Prunings } from './prunings';
import {
  bondOf,
  buildsHome,
  drawsCanWait,
  onlyShrinks,
  shuffleIsToCome,
  stockCycles,
  takingBackIsVain,
} from './traits';

/** Lists what a search may do next, and makes the moves that then go without saying. */
export class Successors {
  private readonly drawsLate: boolean;
  private readonly drawsInOneStep: boolean;
  private readonly position: Position;
  private readonly prunings: Prunings;
  private readonly needsCache: NeedsCache;
  private readonly buildsHome: boolean;
  private readonly sendsHome: boolean;
  private readonly discardsAtOnce: boolean;
  private readonly neverTakesBack: boolean;
  private readonly outlets: readonly number[];
  private readonly splitsAreIdle: boolean;
  private readonly bond: Relation;

  constructor(position: Position, prunings: Prunings, needsCache: NeedsCache) {
    const { rules, piles, sources, groups, links } = position.ruleset;
    this.position = position;
    this.prunings = prunings;
    this.needsCache = needsCache;
    this.drawsLate = prunings.timedDraws && drawsCanWait(rules);
    this.drawsInOneStep = this.drawsLate && stockCycles(position.ruleset);
    this.buildsHome = buildsHome(rules);
    this.sendsHome = prunings.safeMoves && this.buildsHome;
    this.discardsAtOnce = prunings.safeMoves && rules.discard?.by === 'sum' && onlyShrinks(rules);
    this.neverTakesBack = prunings.safeMoves && takingBackIsVain(rules);
    this.outlets = sources.filter((pile) => piles.roles[pile] !== 'foundation');
    this.splitsAreIdle = links.length === 1 && (groups === 'loose' || groups.endsWith('run'));
    this.bond = bondOf(position.ruleset);
  }

  /**
   * Appends the moves that need no draw first. After a draw and nothing else, only the drawn card
   * is tried: any other move could as well have come before.
   */
  list(moves: MoveList, needs: Needs, hasOnlyDrawn: boolean): void {
    const { position, prunings } = this;
    if (hasOnlyDrawn && this.drawsLate) {
      this.listDrawn(moves, needs);
      if (!checkStock(position)) moves.add(STOCK_MOVE);
      return;
    }
    // Piles of a line only ever move left, so dealing to its end takes nothing away.
    if (prunings.timedDraws && position.ruleset.rules.stock?.to === 'line') {
      if (!checkStock(position)) return moves.add(STOCK_MOVE);
    }
    if (this.discardsAtOnce && this.listLoneDiscard(moves)) return;
    let kept = moves.length;
    listMoves(position, moves, prunings.likePlaces);
    if (!this.drawsInOneStep && !this.neverTakesBack) return;
    const { roles } = position.ruleset.piles;
    for (let index = kept; index < moves.length; index++) {
      const move = moves.items[index];
      if (move === STOCK_MOVE && this.drawsInOneStep) continue;
      if (this.neverTakesBack && roles[fromOf(move)] === 'foundation') continue;
      moves.items[kept++] = move;
    }
    moves.length = kept;
  }

  /** A card that pairs with nothing can only be in the way. */
  private listLoneDiscard(moves: MoveList): boolean {
    const { position } = this;
    const { piles } = position.ruleset;
    for (const from of piles.tableau) {
      if (position.height(from) === 0 || checkDiscard(position, from)) continue;
      if (checkSource(position, from)) continue;
      moves.add(transferMove(from, piles.foundations[0]));
      return true;
    }
    return false;
  }

  /** How many more times the stock is worth using in one step. Further uses only repeat. */
  drawsAhead(): number {
    const { position } = this;
    if (!this.drawsInOneStep || awaitedBaseSource(position)) return 0;
    const { piles, draws } = position.ruleset;
    const stock = position.height(piles.stock);
    const all = stock + position.height(piles.waste);
    let uses = Math.ceil(stock / draws[Math.min(position.pass, draws.length - 1)]);
    const lastKind = Math.max(position.pass + 1, draws.length - 1);
    for (let pass = position.pass + 1; pass <= lastKind; pass++) {
      uses += 1 + Math.ceil(all / draws[Math.min(pass, draws.length - 1)]);
    }
    return uses;
  }

  /** Uses the stock once, if it can be used, and lists the moves of the cards that this shows. */
  draw(moves: MoveList, needs: Needs): boolean {
    const { position } = this;
    moves.length = 0;
    if (checkStock(position)) return false;
    useStock(position);
    this.listDrawn(moves, needs);
    return true;
  }

  private listDrawn(moves: MoveList, needs: Needs): void {
    const { rules, piles } = this.position.ruleset;
    this.listFrom(piles.waste, moves, needs);
    if (rules.stock?.topPlayable) this.listFrom(piles.stock, moves, needs);
  }

  private listFrom(from: number, moves: MoveList, needs: Needs): void {
    const { position } = this;
    const { rules, piles, builds, sources } = position.ruleset;
    const card = position.top(from);
    if (card === NO_CARD) return;
    if (rules.discard) {
      if (!checkDiscard(position, from)) moves.add(transferMove(from, piles.foundations[0]));
      for (const other of sources) {
        if (other >= from || position.height(other) === 0) continue;
        if (checkPair(position, other, from) || checkSource(position, other)) continue;
        moves.add(pairMove(other, from));
      }
    } else if (!this.buildsHome || needs.wants(faceOf(card))) {
      for (const to of piles.foundations) {
        if (!checkTarget(position, from, to, 1)) moves.add(transferMove(from, to));
      }
    }
    let skipsSpaces = false;
    for (const to of piles.tableau) {
      const top = position.top(to);
      if (!builds.allows(top, card) || (top === NO_CARD && skipsSpaces)) continue;
      if (top === NO_CARD) skipsSpaces = this.prunings.likePlaces && columnsAreAlike(position);
      if (!checkTarget(position, from, to, 1)) moves.add(transferMove(from, to));
    }
    for (const to of piles.cells) {
      if (!checkTarget(position, from, to, 1)) moves.add(transferMove(from, to));
    }
  }

  /** Whether a move so seldom helps that it can wait until all the others have failed. */
  isIdle(move: Move, needs: Needs): boolean {
    if (kindOf(move) !== TRANSFER) return false;
    const { position } = this;
    const { piles } = position.ruleset;
    const from = fromOf(move);
    const target = piles.roles[toOf(move)];
    if (piles.roles[from] === 'foundation') return target !== 'foundation';
    if (!this.splitsAreIdle || piles.roles[from] !== 'tableau' || target !== 'tableau')
      return false;
    const count = cardCountOf(move);
    if (count === position.height(from)) return false;
    const under = position.fromTop(from, count + 1);
    if (isFaceDown(under) || needs.wants(faceOf(under))) return false;
    return this.bond.allows(under, position.fromTop(from, count));
  }

  /** Makes a move and the safe moves after it, and gives the needs as they then stand. */
  take(move: Move, needs: Needs, line?: Move[]): Needs {
    const { position } = this;
    const { roles } = position.ruleset.piles;
    makeMove(position, move);
    line?.push(move);
    const touchesHome =
      kindOf(move) === TRANSFER &&
      (roles[toOf(move)] === 'foundation' || roles[fromOf(move)] === 'foundation');
    return this.sendHome(touchesHome ? this.needsCache.of(position) : needs, line);
  }

  sendHome(needs: Needs, line?: Move[]): Needs {
    const { position, outlets } = this;
    if (!this.sendsHome) return needs;
    for (let index = 0; index < outlets.length; index++) {
      const from = outlets[index];
      const face = faceOf(position.top(from));
      if (!needs.isSpare(position, face) || !this.mayLeave(from)) continue;
      const move = transferMove(from, homeFor(position, face) as number);
      makeMove(position, move);
      line?.push(move);
      needs = this.needsCache.of(position);
      index = -1;
    }
    return needs;
  }

  private mayLeave(from: number): boolean {
    const { position } = this;
    const isChoosing =
      position.baseRank === NO_RANK && position.ruleset.rules.foundations?.[0].base === 'chosen';
    if (isChoosing || shuffleIsToCome(position) || isWon(position)) return false;
    return !checkSource(position, from) && !disturbsOtherCards(position, from);
  }
}
