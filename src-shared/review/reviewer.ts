import { shuffleIsToCome } from '../rules/traits';
import { solve } from '../solver/solve';
import { faultless, Judge, type Judgement } from './judge';
import { isOpen, positionAt, type Line } from './line';
import { CLOSE_LOOK_NODES, Proofs } from './proofs';

/**
 * Works through a game in short steps, each of which yields. Every budget counts positions and not
 * time, so a line always gets the same review.
 */
export class Reviewer {
  /** One for each move, and a last for the position at the end. */
  readonly judgements: (Judgement | undefined)[];
  /** These may rest on cards that the player never saw. */
  readonly hindsight: Proofs;
  private readonly judge: Judge;
  /** From this position on, the player knew all that the solver does. */
  private readonly openAt: number;

  constructor(readonly line: Line) {
    this.judgements = Array.from({ length: line.moves.length + 1 });
    this.hindsight = new Proofs(line);
    this.judge = new Judge(line);
    this.openAt = this.judgements.findLastIndex((_, at) => !isOpen(positionAt(line, at))) + 1;
  }

  /** After one move, to show at once, comes what the verdict needs. */
  *steps(): Generator<void> {
    yield* this.settleOpenPart();
    const rest = this.judgeTheRest();
    if (!rest.next().done) yield;
    // Any other move would have changed a shuffle, so no move can be blamed for how one fell.
    if (this.openAt > 0 && !shuffleIsToCome(positionAt(this.line, 0))) yield* this.lookBack();
    yield* rest;
  }

  /** The same judgements as `steps` makes, without the hindsight. */
  judgeAll(): Judgement[] {
    Array.from(this.settleOpenPart());
    Array.from(this.judgeTheRest());
    return this.judgements.slice(0, -1) as Judgement[];
  }

  /** With every card known, a position is simply won or lost. */
  private *settleOpenPart(): Generator<void> {
    const { hindsight, openAt, line } = this;
    if (openAt > line.moves.length) return;
    if ((yield* hindsight.look(openAt)) !== 'unwinnable') {
      yield* hindsight.findLastWin(openAt);
      yield* hindsight.findFirstLoss(openAt);
    }
    for (let at = openAt; at <= line.moves.length; at++) {
      const before = hindsight.verdictAt(at);
      const after = hindsight.verdictAt(Math.min(at + 1, line.moves.length));
      if (before === 'unknown' || after === 'unknown') continue;
      this.judgements[at] =
        before === after
          ? faultless({ chance: Number(after === 'winnable'), noise: 0 })
          : this.losingMove(at);
    }
    yield;
  }

  private losingMove(at: number): Judgement {
    const better = solve(positionAt(this.line, at), { maxNodes: CLOSE_LOOK_NODES }).moves;
    return {
      chance: 0,
      bestChance: 1,
      noise: 0,
      fault: { mark: 'blunder', better, isProven: true },
    };
  }

  /** Finds whether the deal could be won and which move lost it, and judges that move early. */
  private *lookBack(): Generator<void> {
    const { hindsight } = this;
    if ((yield* hindsight.look(0)) !== 'winnable') return;
    yield* hindsight.findLastWin(0);
    const { lostAt } = hindsight;
    if (lostAt === null || lostAt >= this.openAt) return;
    // By a judge of its own, so that the order of work can change no judgement.
    this.judgements[lostAt] = new Judge(this.line).move(lostAt);
    yield;
  }

  private *judgeTheRest(): Generator<void> {
    const { judgements, judge, line } = this;
    for (let at = 0; at < judgements.length; at++) {
      if (judgements[at]) continue;
      judgements[at] = at < line.moves.length ? judge.move(at) : judge.position(at);
      yield;
    }
  }
}
