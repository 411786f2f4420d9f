import type { Position } from '../../rules/position';
import type { Ruleset } from '../../rules/ruleset';
import type { CostModel } from '../evaluation/cost-model';
import type { Branch } from '../hints/endings';
import { FeatureReader } from './feature-reader';
import { ANY_GAME, networkKeys } from './keys';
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
/** What a unit of the lookahead's plain cost is worth. */
const LOGITS_A_COST = 0.05;
/** Unlike kinds of ending can lie far apart in cost, for no reason that bears on the chance. */
const MOST_DEARER = 30;

const networks = new Map<string, Network>();

const learnt: Record<string, NetworkRows> = LEARNT;

/** The closest network to a game that has been learnt. */
export const networkNameOf = (ruleset: Ruleset): string =>
  networkKeys(ruleset).find((key) => key in learnt) ?? ANY_GAME;

function networkFor(ruleset: Ruleset): Network {
  const name = networkNameOf(ruleset);
  const network = networks.get(name) ?? new Network(learnt[name]);
  networks.set(name, network);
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
      merit: this.blend(logitOf(NEVER_CERTAIN + worth * (1 - 2 * NEVER_CERTAIN)), cost),
      cost,
      features: this.keepsFeatures ? Array.from(features) : undefined,
    };
  }

  /** The logit of a win after one line, told by how it differs from the `best`. */
  logitBeside(best: Judgement, { logit, cost }: Judgement): number {
    const dearer = Math.max(-MOST_DEARER, Math.min(MOST_DEARER, cost - best.cost));
    return best.logit + this.blend(logit - best.logit, dearer);
  }

  /** Between two lines, a network that has learnt little is a worse judge than the plain cost. */
  private blend(logit: number, cost: number): number {
    const { trust } = this.network;
    return trust * logit - (1 - trust) * LOGITS_A_COST * cost;
  }
}
