import { FEATURES } from './features';

export const HIDDEN_UNITS = 14;
/** The logits of a win, and of how far the game gets. */
export const OUTPUTS = 2;
/** Each feature feeds the hidden units and, directly, the outputs. */
export const WIDTH = HIDDEN_UNITS + OUTPUTS;

/**
 * A row of WIDTH weights for each feature, by name, and for `bias`. The rows `win` and `progress`
 * weigh the hidden units. A missing row is all zeros, so a new feature spoils no network. `trust`
 * holds one number, from 0 to 1: its say beside the lookahead's plain cost.
 */
export type NetworkRows = Record<string, number[] | undefined>;

/** A small neural network with one hidden layer, from a position's features to its outlook. */
export class Network {
  readonly trust: number;
  private readonly outputs = new Float64Array(OUTPUTS);
  private readonly weights: Float64Array;
  private readonly bias: Float64Array;
  private readonly heads: Float64Array[];
  private readonly sums = new Float64Array(WIDTH);

  constructor(rows: NetworkRows) {
    const row = (name: string) => rows[name] ?? Array<number>(WIDTH).fill(0);
    [this.trust] = row('trust');
    this.weights = Float64Array.from(FEATURES.flatMap(row));
    this.bias = Float64Array.from(row('bias'));
    this.heads = ['win', 'progress'].map((name) => Float64Array.from(row(name)));
  }

  run(features: Float64Array): Float64Array {
    const { weights, sums, outputs, heads } = this;
    sums.set(this.bias);
    for (let feature = 0; feature < features.length; feature++) {
      const value = features[feature];
      if (value === 0) continue;
      const at = feature * WIDTH;
      for (let unit = 0; unit < WIDTH; unit++) sums[unit] += value * weights[at + unit];
    }
    for (let output = 0; output < OUTPUTS; output++) {
      const head = heads[output];
      let sum = sums[HIDDEN_UNITS + output];
      for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
        if (sums[unit] > 0) sum += sums[unit] * head[unit];
      }
      outputs[output] = sum;
    }
    return outputs;
  }
}
