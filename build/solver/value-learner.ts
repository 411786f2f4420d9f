import type { Random } from '#shared/cards/shuffle';
import { FEATURES } from '#shared/solver/chance/features';
import { HIDDEN_UNITS, OUTPUTS, WIDTH, type NetworkRows } from '#shared/solver/chance/network';
import { shareOf } from '#shared/solver/chance/score';
import type { Episode } from './self-play';
import { Whitening } from './whitening';

const ROWS = [...FEATURES, 'bias'];
const HEADS = ['win', 'progress'];
const INPUTS = ROWS.length;
const FIRST_HEAD = WIDTH * INPUTS;

/** How far a step's target leans on the steps after the next, as in TD(λ). */
const LAMBDA = 0.5;
const MOST_STEPS_KEPT = 200_000;
/** Steps studied for each new one. */
const REPLAYS = 8;
const BATCH = 128;
/** Games whose targets are worked out together, and whose steps are then mixed. */
const GAMES_MIXED = 128;
const RATE = { first: 0.002, last: 0.0005 };
const DECAY = 0.1;
/** The network that plays is a running mean over about this many updates, which jitter. */
const UPDATES_AVERAGED = 400;

interface Step {
  inputs: Float32Array;
  targets: number[];
}

/** Fits a network to whole games by temporal differences, replaying the latest of them. */
export class ValueLearner {
  private readonly whitening: Whitening;
  private readonly random: Random;
  /** Each unit's weights over whitened features, then each output's over the hidden units. */
  private readonly weights: Float64Array;
  private readonly averaged: Float64Array;
  private readonly gradient: Float64Array;
  private readonly momentum: Float64Array;
  private readonly squares: Float64Array;
  private readonly sums = new Float64Array(WIDTH);
  private readonly outputs = new Float64Array(OUTPUTS);
  private readonly games: { steps: Step[]; ending: number[] }[] = [];
  private kept = 0;
  private updates = 0;

  constructor(rows: NetworkRows, first: Episode[], random: Random) {
    this.whitening = new Whitening(first.flatMap(({ steps }) => steps).slice(0, 8000));
    this.random = random;
    const units = Array.from({ length: WIDTH }, (_, unit) =>
      rows.bias || unit >= HIDDEN_UNITS
        ? this.whitening.whitenWeights(ROWS.map((name) => rows[name]?.[unit] ?? 0))
        : ROWS.map(() => (random(201) - 100) / 1000),
    );
    const heads = HEADS.map((name) => rows[name] ?? Array<number>(HIDDEN_UNITS).fill(0));
    this.weights = Float64Array.from([...units, ...heads].flat());
    this.averaged = this.weights.slice();
    [this.gradient, this.momentum, this.squares] = [0, 1, 2].map(() => this.weights.map(() => 0));
  }

  /** `share` is how much of the lesson has passed. */
  learnFrom(episodes: Episode[], share: number): NetworkRows {
    const { games, random } = this;
    let fresh = 0;
    for (const { steps, won, progress } of episodes) {
      const white = steps.map((each) => ({ inputs: this.whitening.of(each), targets: [0, 0] }));
      games.push({ steps: white, ending: [won ? 1 : 0, progress] });
      fresh += steps.length;
    }
    for (this.kept += fresh; this.kept > MOST_STEPS_KEPT;) this.kept -= games.shift()!.steps.length;
    const rate = RATE.first * (RATE.last / RATE.first) ** Math.min(1, share);
    for (let left = fresh * REPLAYS * (this.updates === 0 ? 3 : 1); left > 0;) {
      const chosen = Array.from(
        { length: Math.min(GAMES_MIXED, games.length) },
        () => games[random(games.length)],
      );
      const steps = chosen.flatMap((game) => this.withTargets(game.steps, game.ending));
      for (let count = 1; count <= steps.length; count++) {
        this.addGradient(steps[random(steps.length)]);
        if (count % BATCH === 0) this.update(rate);
      }
      left -= Math.max(1, steps.length);
    }
    return this.rows();
  }

  private withTargets(steps: Step[], ending: number[]): Step[] {
    const ahead = [...ending];
    for (let at = steps.length - 1; at >= 0; at--) {
      const { inputs, targets } = steps[at];
      this.run(inputs);
      for (let output = 0; output < OUTPUTS; output++) {
        targets[output] = ahead[output];
        ahead[output] = LAMBDA * ahead[output] + (1 - LAMBDA) * this.outputs[output];
      }
    }
    return steps;
  }

  private run(inputs: Float32Array): void {
    const { weights, sums, outputs } = this;
    for (let unit = 0; unit < WIDTH; unit++) {
      let sum = 0;
      for (let at = 0, from = unit * INPUTS; at < INPUTS; at++)
        sum += weights[from + at] * inputs[at];
      sums[unit] = sum;
    }
    for (let output = 0; output < OUTPUTS; output++) {
      let sum = sums[HIDDEN_UNITS + output];
      for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
        if (sums[unit] > 0) sum += sums[unit] * weights[FIRST_HEAD + output * HIDDEN_UNITS + unit];
      }
      outputs[output] = shareOf(sum);
    }
  }

  /** Of the cross-entropy. */
  private addGradient({ inputs, targets }: Step): void {
    const { weights, gradient, sums, outputs } = this;
    this.run(inputs);
    for (let unit = 0; unit < WIDTH; unit++) {
      let error = 0;
      if (unit >= HIDDEN_UNITS) error = outputs[unit - HIDDEN_UNITS] - targets[unit - HIDDEN_UNITS];
      else if (sums[unit] <= 0) continue;
      else {
        for (let output = 0; output < OUTPUTS; output++) {
          const head = FIRST_HEAD + output * HIDDEN_UNITS + unit;
          error += (outputs[output] - targets[output]) * weights[head];
          gradient[head] += (outputs[output] - targets[output]) * sums[unit];
        }
      }
      for (let at = 0, to = unit * INPUTS; at < INPUTS; at++)
        gradient[to + at] += error * inputs[at];
    }
  }

  /** AdamW. */
  private update(rate: number): void {
    const { weights, averaged, gradient, momentum, squares } = this;
    const warmth = 1 - 0.995 ** ++this.updates;
    for (let at = 0; at < weights.length; at++) {
      momentum[at] += 0.1 * (gradient[at] - momentum[at]);
      squares[at] += 0.005 * (gradient[at] ** 2 - squares[at]);
      const isHidden = at < HIDDEN_UNITS * INPUTS || at >= FIRST_HEAD;
      const step = momentum[at] / (Math.sqrt(squares[at] / warmth) + 1e-3);
      weights[at] -= rate * (step + (isHidden ? DECAY * weights[at] : 0));
      averaged[at] +=
        (weights[at] - averaged[at]) / Math.min(UPDATES_AVERAGED, this.updates / 4 + 1);
    }
    gradient.fill(0);
  }

  private rows(): NetworkRows {
    const part = (from: number, count: number) =>
      Array.from(this.averaged.subarray(from, from + count));
    const units = Array.from({ length: WIDTH }, (_, unit) =>
      this.whitening.rawWeights(part(unit * INPUTS, INPUTS), rounded),
    );
    return Object.fromEntries([
      ...ROWS.map((name, row) => [name, units.map((unit) => unit[row])]),
      ...HEADS.map((name, at) => [
        name,
        part(FIRST_HEAD + at * HIDDEN_UNITS, HIDDEN_UNITS).map(rounded),
      ]),
    ]);
  }
}

const rounded = (weight: number): number => Number(Number(weight.toPrecision(3)).toFixed(5));
