import type { Random } from '../../cards/shuffle';
import { cardsToGo } from '../../rules/goal';
import { listMoves } from '../../rules/legal-moves';
import { makeMove } from '../../rules/make-move';
import { fromOf, kindOf, MoveList, STOCK, toOf, TRANSFER, type Move } from '../../rules/move';
import { MOVE_KINDS } from '../../rules/move-kinds';
import type { Position } from '../../rules/position';
import type { Sampler } from './sampling';

/** What a game is worth for each card that it ends short of a win, as a factor. */
const PER_CARD_SHORT = 0.8;
const NEAR_MISS = 0.5;
const LONGEST_PLAYOUT = 300;

/** Plays a guess out at random, and scores how it ends. */
export class Playout implements Sampler {
  nodes = 0;
  private readonly moves = new MoveList();
  private readonly random: Random;
  private readonly nearMiss: number;

  /** `hope`, from 0 to 1, scales what a near miss is worth. */
  constructor(random: Random, hope = 1) {
    this.random = random;
    this.nearMiss = NEAR_MISS * hope;
  }

  score(position: Position): number {
    for (let left = LONGEST_PLAYOUT; left > 0; left--) {
      this.nodes++;
      if (cardsToGo(position) === 0) return 1;
      const move = this.choose(position);
      if (move === undefined) break;
      makeMove(position, move);
    }
    return this.nearMiss * PER_CARD_SHORT ** cardsToGo(position);
  }

  /** At random among the moves of the best kind. */
  private choose(position: Position): Move | undefined {
    const { moves } = this;
    moves.length = 0;
    listMoves(position, moves, true);
    let chosen: Move | undefined;
    let best = 1;
    let equals = 0;
    for (let index = 0; index < moves.length; index++) {
      const merit = meritOf(position, moves.items[index]);
      if (merit < best) continue;
      equals = merit > best ? 1 : equals + 1;
      best = merit;
      if (equals === 1 || this.random(equals) === 0) chosen = moves.items[index];
    }
    return chosen;
  }
}

/** 0 for a move that could go on for ever. */
function meritOf(position: Position, move: Move): number {
  const { roles } = position.ruleset.piles;
  if (kindOf(move) >= STOCK) return MOVE_KINDS[kindOf(move)].gesture === 'set' ? 3 : 1;
  const [source, target] = [roles[fromOf(move)], roles[toOf(move)]];
  if (source === 'foundation') return 0;
  if (kindOf(move) !== TRANSFER) return source === 'tableau' ? 3 : 1;
  if (target === 'foundation') return 3;
  return source === 'tableau' && position.height(fromOf(move)) > 1 ? 2 : 0;
}
