import { FEATURE_COUNT, FIRST, productOf, STAGES } from '#shared/solver/spider/features';
import { TABLE_NAMES, TABLES } from '#shared/solver/spider/features';
import { UNITS } from '#shared/solver/spider/network';
import type { Step } from './self-play';

// Where the rows of units start: each feature's, the bias, each stage's head, and what heads share.
export const BIAS = FEATURE_COUNT * UNITS;
export const HEADS = BIAS + UNITS;
export const SHARED_HEAD = HEADS + STAGES * UNITS;
export const SIZE = SHARED_HEAD + UNITS;

const DECAY = 0.03;
/** A feature learns for itself at this share of the pace at which it learns with its neighbours. */
const OWN_PACE = 0.5;
/** Under Adam's divisor. It is large, so that rare features are not learnt as noise. */
const FLOOR = 0.03;
const WARM_UP = 50;

/** Some rows that move together. */
interface Direction {
  rows: number[];
  pace: number;
  /** How often its features hold, on average. */
  mean: number;
  momentum: Float64Array;
  squares: Float64Array;
}

const along = (rows: number[], pace: number): Direction => ({
  rows: rows.map((row) => row * UNITS),
  pace,
  mean: 0,
  momentum: new Float64Array(UNITS),
  squares: new Float64Array(UNITS),
});

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);

/** Each whole table, and its features from each place on along each of its sides. */
const neighbourhoods = (): number[][] =>
  TABLE_NAMES.flatMap((name) => {
    const shape = TABLES[name];
    const all = upTo(productOf(shape));
    const parts = shape.flatMap((size, side) => {
      const stride = productOf(shape.slice(side + 1));
      const from = (least: number) => all.filter((at) => Math.floor(at / stride) % size >= least);
      return upTo(size).slice(1).map(from);
    });
    return [all, ...parts].map((part) => part.map((at) => FIRST[name] + at));
  });

/**
 * AdamW, with two changes that make few games go far. Like features also learn together, and all
 * are learnt as departures from their means.
 */
export class Optimiser {
  private readonly directions = [
    ...neighbourhoods().map((rows) => along(rows, 1)),
    ...upTo(SIZE / UNITS).map((row) => along([row], row < FEATURE_COUNT ? OWN_PACE : 1)),
  ];
  private readonly slopes = new Float64Array(UNITS);
  private updates = 0;

  centreOn(steps: Step[]): void {
    const means = new Float64Array(SIZE / UNITS);
    for (const { features } of steps) {
      for (let at = 0; at < features.length; at += 2) means[features[at]] += features[at + 1];
    }
    for (const direction of this.directions) {
      direction.mean =
        direction.rows.reduce((sum, row) => sum + means[row / UNITS], 0) / steps.length;
    }
  }

  /** It clears the gradient. */
  update(weights: Float64Array, gradient: Float64Array, rate: number): void {
    const { slopes } = this;
    const warmth = 1 / (1 - 0.995 ** ++this.updates);
    rate *= Math.min(1, this.updates / WARM_UP);
    for (const { rows, pace, mean, momentum, squares } of this.directions) {
      for (let unit = 0; unit < UNITS; unit++) slopes[unit] = -mean * gradient[BIAS + unit];
      for (const row of rows) addScaled(slopes, 0, gradient, row, 1);
      const step = (rate * pace) / Math.sqrt(1 + mean / 4);
      for (let unit = 0; unit < UNITS; unit++) {
        momentum[unit] += 0.1 * (slopes[unit] - momentum[unit]);
        squares[unit] += 0.005 * (slopes[unit] * slopes[unit] - squares[unit]);
        slopes[unit] = momentum[unit] / (Math.sqrt(squares[unit] * warmth) + FLOOR);
      }
      if (rows.length === 1 && rows[0] < BIAS) addScaled(slopes, 0, weights, rows[0], DECAY / pace);
      for (const row of rows) addScaled(weights, row, slopes, 0, -step);
      addScaled(weights, BIAS, slopes, 0, mean * step);
    }
    gradient.fill(0);
  }
}

/** Adds so many times one row of units to another. */
export function addScaled(
  target: Float64Array,
  to: number,
  source: Float64Array,
  from: number,
  times: number,
): void {
  for (const end = to + UNITS; to < end; to += 4, from += 4) {
    target[to] += times * source[from];
    target[to + 1] += times * source[from + 1];
    target[to + 2] += times * source[from + 2];
    target[to + 3] += times * source[from + 3];
  }
}
