/** How much of a feature's own variance is added to it, so that near copies stay tame. */
const RIDGE = 0.02;
const LEAST_VARIANCE = 0.02;

/**
 * Makes features uncorrelated and of one size. They mostly rise and fall together as a game goes
 * on, and gradient descent would be slow to find the small differences that decide a move.
 */
export class Whitening {
  private readonly means: number[];
  /** The Cholesky factor of the covariance. */
  private readonly factor: number[][];

  constructor(samples: number[][]) {
    const means = samples[0].map((_, at) => mean(samples, (sample) => sample[at]));
    const factor = means.map((_, row) => Array<number>(row + 1).fill(0));
    factor.forEach((cells, row) => {
      for (let column = 0; column <= row; column++) {
        let sum = mean(
          samples,
          (each) => (each[row] - means[row]) * (each[column] - means[column]),
        );
        if (column === row)
          sum += RIDGE * Math.min(sum, 25) + LEAST_VARIANCE * Math.min(1, sum || 1);
        for (let at = 0; at < column; at++) sum -= cells[at] * factor[column][at];
        cells[column] = column === row ? Math.sqrt(sum) : sum / factor[column][column];
      }
    });
    this.means = means;
    this.factor = factor;
  }

  /** The whitened features, and a last 1 for the bias. */
  of(features: number[]): Float32Array {
    const { means, factor } = this;
    const white = new Float32Array(means.length + 1).fill(1);
    for (let row = 0; row < means.length; row++) {
      const cells = factor[row];
      let sum = features[row] - means[row];
      for (let at = 0; at < row; at++) sum -= cells[at] * white[at];
      white[row] = sum / cells[row];
    }
    return white;
  }

  /** One unit's weights, the bias last, that give the same sum over whitened features. */
  whitenWeights(raw: number[]): number[] {
    const { means, factor } = this;
    const white = means.map((_, column) =>
      factor.reduce((sum, cells, row) => sum + (cells[column] ?? 0) * raw[row], 0),
    );
    return [...white, raw[means.length] + this.sumAtMeans(raw)];
  }

  /** The other way. `round` comes before the bias is worked out, which then makes up for it. */
  rawWeights(white: number[], round: (weight: number) => number): number[] {
    const { means, factor } = this;
    const raw = means.map(() => 0);
    for (let column = means.length - 1; column >= 0; column--) {
      let sum = white[column];
      for (let row = column + 1; row < means.length; row++) sum -= factor[row][column] * raw[row];
      raw[column] = round(sum / factor[column][column]);
    }
    return [...raw, Number((white[means.length] - this.sumAtMeans(raw)).toFixed(3))];
  }

  private sumAtMeans(weights: number[]): number {
    return this.means.reduce((sum, each, at) => sum + each * weights[at], 0);
  }
}

function mean(samples: number[][], valueOf: (sample: number[]) => number): number {
  let sum = 0;
  for (const sample of samples) sum += valueOf(sample);
  return sum / samples.length;
}
