import { FACE_COUNT, faceOf, rankOf } from '../../cards/card';
import type { Position } from '../../rules/position';
import type { Ruleset } from '../../rules/ruleset';
import type { Needs } from '../evaluation/needs';
import { AT } from './features';
import { comesFirst, MOST_TURNS, timeOf, turnsIn, type Turn } from './turns';

const SWEEPS = 2;
/** Keeps an impossible pile's logarithm finite. */
const SLIM = 0.002;
/** How surely a turn that one card takes is lost to its twins. */
const EXCLUSION = 0.97;
const LITTLE_ROOM = 0.25;

/**
 * Where a card is put down for good, as in Calculation, each must go home before the one below it,
 * but may take any turn that suits its face. Belief propagation along the piles gives how likely
 * each card is to take each turn, and so how likely the piles are to come off in order.
 */
export class OrderReader {
  private readonly known = new WeakMap<Needs, Turn[][]>();
  /** By card, pile after pile and from the bottom: its turns, and MOST_TURNS numbers for them. */
  private readonly turns: Turn[][] = [];
  private readonly shares: Float64Array;
  private readonly fromBelow: Float64Array;
  private readonly vacant: Float64Array;
  private readonly fromAbove = new Float64Array(2 * MOST_TURNS);
  /** By pile and wait, how much of that turn no card has taken. */
  private readonly untaken: Float64Array;
  /** By column, one past its last card in the lists above. */
  private readonly ends: number[] = [];

  constructor({ pack, piles }: Ruleset) {
    [this.shares, this.fromBelow, this.vacant] = [0, 1, 2].map(
      () => new Float64Array(pack.length * MOST_TURNS),
    );
    this.untaken = new Float64Array(piles.names.length * 16);
  }

  read(belief: Position, needs: Needs, unseen: Int8Array, values: Float64Array): void {
    const { turns, ends } = this;
    const byFace = this.known.get(needs) ?? turnsIn(belief);
    this.known.set(needs, byFace);
    turns.length = ends.length = 0;
    for (const pile of belief.ruleset.piles.tableau) {
      for (let index = 0; index < belief.height(pile); index++) {
        const own = byFace[faceOf(belief.cardAt(pile, index))];
        if (own.length > 0) turns.push(own);
        values[AT.orderChoices] += Math.log(Math.max(1, own.length));
      }
      ends.push(turns.length);
    }
    this.shares.fill(0, 0, turns.length * MOST_TURNS);
    this.untaken.fill(1);
    for (let sweep = 1; sweep <= SWEEPS; sweep++) {
      for (let column = 0; column < ends.length; column++) {
        const first = column === 0 ? 0 : ends[column - 1];
        const order = this.passUp(first, ends[column]);
        this.passDown(first, ends[column]);
        if (sweep === SWEEPS) this.addColumn(first, ends[column], order, values);
      }
    }
    this.addRoom(belief, byFace, needs, unseen, values);
  }

  /** Gives the logarithm of the ways in which the column can come off. */
  private passUp(first: number, end: number): number {
    const { turns, shares, fromBelow, vacant, untaken } = this;
    let order = 0;
    for (let card = first; card < end; card++) {
      const at = card * MOST_TURNS;
      let total = 0;
      for (let index = 0; index < turns[card].length; index++) {
        const turn = turns[card][index];
        vacant[at + index] = untaken[placeOf(turn)] / (1 - EXCLUSION * shares[at + index]);
        const fits = card === first ? 1 : this.fitOn(card - 1, turn, fromBelow);
        total += fromBelow[at + index] = vacant[at + index] * (fits + SLIM);
      }
      for (let index = 0; index < turns[card].length; index++) fromBelow[at + index] /= total;
      order += Math.log(total);
    }
    return order;
  }

  private passDown(first: number, end: number): void {
    const { turns, shares, fromBelow, vacant, fromAbove, untaken } = this;
    for (let card = end - 1; card >= first; card--) {
      const at = card * MOST_TURNS;
      const [own, above] = [(card & 1) * MOST_TURNS, (~card & 1) * MOST_TURNS];
      let total = 0;
      for (let index = 0; index < turns[card].length; index++) {
        let fits = card === end - 1 ? 1 : SLIM;
        for (let over = 0; card < end - 1 && over < turns[card + 1].length; over++) {
          fits += fromAbove[above + over] * comesFirst(turns[card + 1][over], turns[card][index]);
        }
        fromAbove[own + index] = fits;
        total += fits * fromBelow[at + index];
      }
      let passed = 0;
      for (let index = 0; index < turns[card].length; index++) {
        const share = (fromAbove[own + index] * fromBelow[at + index]) / total;
        untaken[placeOf(turns[card][index])] *=
          (1 - EXCLUSION * share) / (1 - EXCLUSION * shares[at + index]);
        shares[at + index] = share;
        passed += fromAbove[own + index] *= vacant[at + index];
      }
      for (let index = 0; index < turns[card].length; index++) fromAbove[own + index] /= passed;
    }
  }

  /** The chance that a turn comes before a card's, whose turns have these weights. */
  private fitOn(card: number, turn: Turn, weights: Float64Array): number {
    const turns = this.turns[card];
    let fits = 0;
    for (let index = 0; index < turns.length; index++) {
      fits += weights[card * MOST_TURNS + index] * comesFirst(turn, turns[index]);
    }
    return fits;
  }

  private addColumn(first: number, end: number, order: number, values: Float64Array): void {
    let time = 1;
    for (let card = first; card < end; card++) {
      time = 0;
      for (let index = 0; index < this.turns[card].length; index++) {
        time += this.shares[card * MOST_TURNS + index] * timeOf(this.turns[card][index]);
      }
      values[AT.earlyBuried] += (1 - time) ** 2 * (end - 1 - card);
    }
    values[AT.order] += order;
    values[AT.worstOrder] = Math.min(values[AT.worstOrder], order);
    values[AT.topsLate] += time;
    values[AT.latestTop] = Math.max(values[AT.latestTop], time);
  }

  /** How well each unseen card would lie on its best column. */
  private addRoom(
    belief: Position,
    byFace: Turn[][],
    needs: Needs,
    unseen: Int8Array,
    values: Float64Array,
  ): void {
    const { suitBlind } = belief.ruleset.traits.assumes;
    for (let face = 0, room = 0, rank = -1; face < FACE_COUNT; face++) {
      if (unseen[face] <= 0) continue;
      if (!suitBlind || rank !== rankOf(face))
        room = needs.wants(face) ? 1 : this.roomFor(byFace[face]);
      rank = rankOf(face);
      values[AT.room] += unseen[face] * room;
      values[AT.roomLog] += unseen[face] * Math.log(room + 10 * SLIM);
      if (room < LITTLE_ROOM) values[AT.noRoom] += unseen[face];
    }
  }

  private roomFor(turns: Turn[]): number {
    const { ends, untaken, shares } = this;
    let best = 0;
    for (let column = 0; column < ends.length; column++) {
      if (ends[column] === (column === 0 ? 0 : ends[column - 1])) return 1;
      let room = 0;
      for (const turn of turns)
        room += untaken[placeOf(turn)] * this.fitOn(ends[column] - 1, turn, shares);
      best = Math.max(best, room);
    }
    return Math.min(1, best);
  }
}

const placeOf = (turn: Turn): number => ((turn >> 8) << 4) | (turn & 15);
