import type { Move } from '../rules/move';
import { shuffleIsToCome } from '../rules/traits';
import { Budget } from '../solver/budget';
import { countUnseen } from '../solver/hints/belief';
import { shorten } from '../solver/shorten';
import { Judge } from './judge';
import { faultless, type Judgement } from './judgement';
import { isOpen, positionAt, type Line } from './line';
import { FIRST_ROUND, LAST_ROUND, Proofs, SECOND_ROUND, type Round } from './proofs';
import type { Stage } from './review';

/** The clock says only when a verdict is due. A step more still leaves that under two seconds. */
const VERDICT_DUE_MS = 1200;
const SUSPECTS = 2;
const SHORTENING_NODES = 30_000;

/**
 * Works through a game in short steps, each of which yields. Every judgement and proof has a budget
 * of positions and not of time, so a line always gets the same review.
 */
export class Reviewer {
  /** These may rest on cards that the player never saw. */
  readonly proofs: Proofs;
  /** From this position on, the player knew all that the solver does. */
  private readonly openAt: number;
  private readonly judge: Judge;
  /** By position, of those that no proof speaks for. */
  private readonly estimates: (Judgement | undefined)[] = [];
  private readonly verdictDue = new Budget({ ms: VERDICT_DUE_MS });
  private reached: Stage | undefined = 'starting';
  private better: Move[] | undefined;

  /** Without `looksBack`, nothing is proven of the positions in which cards were hidden. */
  constructor(
    readonly line: Line,
    private readonly looksBack = true,
  ) {
    this.proofs = new Proofs(line);
    this.judge = new Judge(line);
    this.openAt = this.positions.findLastIndex((at) => !isOpen(positionAt(line, at))) + 1;
  }

  /** Undefined once it is whole. */
  get stage(): Stage | undefined {
    return this.reached === 'starting' && this.verdictDue.msLeft <= 0 ? 'skimming' : this.reached;
  }

  /** One for each move, and a last for the position at the end. */
  get judgements(): (Judgement | undefined)[] {
    return this.positions.map((at) => (at < this.openAt ? this.estimates[at] : this.openOne(at)));
  }

  /** What a verdict most likely rests on comes first, and the longest searches last. */
  *steps(): Generator<void> {
    const last = this.line.moves.length;
    for (const at of [0, last].filter(this.isHidden)) yield* this.judgeAt(at);
    yield* this.prove(FIRST_ROUND);
    const isSettled =
      this.proofs.verdictAt(0) === 'unwinnable' || this.proofs.verdictAt(last) === 'winnable';
    if (this.reached === 'starting' && !isSettled) yield* this.takeFirstLook();
    this.reached = 'judging';
    for (const at of this.positions.slice(0, this.openAt)) yield* this.judgeAt(at);
    this.reached = 'proving';
    yield* this.prove(SECOND_ROUND);
    yield* this.proofs.narrow([this.openAt], LAST_ROUND);
    for (const at of this.positions.slice(this.openAt)) {
      if (this.proofs.verdictAt(at) !== 'unknown') continue;
      this.estimates[at] = this.judge.undecided(at);
      yield;
    }
    this.reached = undefined;
  }

  /** Every step at once, with no need of a first look. It gives a judgement for each move. */
  judgeAll(): Judgement[] {
    this.reached = 'judging';
    Array.from(this.steps());
    const all = this.judgements as Judgement[];
    return this.line.moves.map((move, at) => {
      const [here, next] = [all[at], all[at + 1]];
      if (at < this.openAt || !(here.isUndecided || next.isUndecided)) return here;
      // No proof speaks for this move, so it is worth what the position after it is.
      const likeliest = here.isUndecided ? here.likeliest : this.proofs.winningLine[0];
      const chance = next.bestChance;
      return likeliest === undefined || likeliest === move || chance >= here.bestChance
        ? { ...faultless({ ...next, chance }), isUndecided: true }
        : { ...here, chance, likeliest, isUndecided: true };
    });
  }

  private get positions(): number[] {
    return [...Array(this.line.moves.length + 1).keys()];
  }

  private *prove(round: Round): Generator<void> {
    const { line, proofs, openAt } = this;
    // Any other move would have changed a shuffle, so no move can be blamed for how one fell.
    const looksBack = this.looksBack && !shuffleIsToCome(positionAt(line, 0));
    yield* proofs.narrow(looksBack ? [openAt, 0] : [openAt], round);
  }

  /** Only these may be judged out of turn. With every card seen, each rating builds on the last. */
  private readonly isHidden = (at: number): boolean => countUnseen(positionAt(this.line, at)) > 0;

  /** The move that lost, and then those that look worst. */
  private *takeFirstLook(): Generator<void> {
    const { line, isHidden } = this;
    const { lostAt } = this.proofs;
    if (lostAt !== null && isHidden(lostAt)) yield* this.judgeAt(lostAt);
    const suspects: { at: number; suspicion: number }[] = [];
    for (const at of this.positions.slice(
      0,
      Math.min(lostAt ?? Infinity, this.openAt, line.moves.length),
    )) {
      if (!isHidden(at)) {
        yield* this.judgeAt(at);
        continue;
      }
      suspects.push({ at, suspicion: this.judge.suspicion(at) });
      yield;
    }
    suspects.sort((one, other) => other.suspicion - one.suspicion);
    for (const { at, suspicion } of suspects.slice(0, SUSPECTS)) {
      if (suspicion > 0) yield* this.judgeAt(at);
    }
  }

  private *judgeAt(at: number): Generator<void> {
    const { estimates, judge, line } = this;
    if (estimates[at]) return;
    estimates[at] = at < line.moves.length ? judge.move(at) : judge.position(at);
    yield;
  }

  /** With every card known, a position is simply won or lost. */
  private openOne(at: number): Judgement | undefined {
    const verdict = this.proofs.verdictAt(at);
    if (verdict === 'unknown') return this.estimates[at];
    if (at !== this.proofs.lostAt)
      return faultless({ chance: +(verdict === 'winnable'), noise: 0 });
    const fault = { mark: 'blunder', better: (this.better ??= this.wayFrom(at)) } as const;
    return { chance: 0, bestChance: 1, noise: 0, fault: { ...fault, isProven: true } };
  }

  private wayFrom(at: number): Move[] {
    const { line, proofs } = this;
    const budget = new Budget({ maxNodes: SHORTENING_NODES });
    return line.goal
      ? proofs.winningLine
      : shorten(positionAt(line, at), proofs.winningLine, budget);
  }
}
