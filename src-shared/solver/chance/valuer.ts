import type { Position } from '../../rules/position';
import type { Ruleset } from '../../rules/ruleset';
import type { CostModel } from '../evaluation/cost-model';
import type { Branch } from '../hints/endings';
import { FeatureReader } from './feature-reader';
import { networkKeys } from './keys';
import { Network, type NetworkRows } from './network';
import LEARNT from './networks.json';
import { logitOf, shareOf } from './score';

export interface Judgement {
  /** Of a win. */
  logit: number;
  /** What lines are ranked by. Getting far counts too, so that a poor game is still played well. */
  merit: number;
  /** The lookahead's plain cost. */
  cost: number;
  /** What the network was shown, if the valuer keeps that. */
  features: number[] | undefined;
}

const PROGRESS_SHARE = 0.2;
const NEVER_CERTAIN = 1e-9;
/** The plain cost's say beside the network, in logits. It settles ties, and bounds wild guesses. */
export const COST_TRUST = 0.05;

const networks = new Map<string, Network>();

/** The rows of the first of `keys` that has been learnt. */
export function rowsFor(keys: string[], learnt: Record<string, NetworkRows> = LEARNT): NetworkRows {
  return learnt[keys.find((key) => key in learnt) ?? ''] ?? {};
}

function networkFor(ruleset: Ruleset): Network {
  const keys = networkKeys(ruleset);
  const network = networks.get(keys[0]) ?? new Network(rowsFor(keys));
  networks.set(keys[0], network);
  return network;
}

/** Judges the positions of one game by a value network, which `npm run learn:values` fitted. */
export class Valuer {
  private readonly reader: FeatureReader;
  private readonly network: Network;
  private readonly keepsFeatures: boolean;

  /** A valuer that is given its network is a learner's, and keeps the features. */
  constructor(ruleset: Ruleset, network?: Network) {
    this.reader = new FeatureReader(ruleset);
    this.network = network ?? networkFor(ruleset);
    this.keepsFeatures = network !== undefined;
  }

  judge(belief: Position, model: CostModel, { cost, endsBlind }: Branch): Judgement {
    const features = this.reader.read(belief, model, endsBlind);
    const outputs = this.network.run(features);
    const worth = (1 - PROGRESS_SHARE) * shareOf(outputs[0]) + PROGRESS_SHARE * shareOf(outputs[1]);
    return {
      logit: outputs[0],
      merit: logitOf(NEVER_CERTAIN + worth * (1 - 2 * NEVER_CERTAIN)) - COST_TRUST * cost,
      cost,
      features: this.keepsFeatures ? Array.from(features) : undefined,
    };
  }
}
