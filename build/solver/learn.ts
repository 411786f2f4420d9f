// Learns the Klondike move policy by policy gradient: npm run learn -- POLICY [DEALS] [RATE]
// It goes on from the weights in policy-weights.json, and writes them back.
import { readFileSync, writeFileSync } from 'node:fs';
import { seededRandom } from '#shared/cards/shuffle';
import { gameNamed } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { openingPosition } from '#shared/rules/opening';
import { compile } from '#shared/rules/ruleset';
import { Board } from '#shared/solver/klondike/board';
import { ANSWERS, Features } from '#shared/solver/klondike/features';
import { LOGIT_UNIT, weightsOf, type PolicyName } from '#shared/solver/klondike/policy';
import { FixedCards } from '#shared/solver/klondike/fixed-cards';
import { klondikeRulesOf, type KlondikeRules } from '#shared/solver/klondike/klondike-rules';
import { Rollout, type Chooser } from './klondike-rollout';

const FILE = 'src-shared/solver/klondike/policy-weights.json';
const TRAINING_GAMES: Record<PolicyName, string[]> = {
  reserve: ['klondike'],
  endless: ['klondike-draw-3'],
  singly: ['klondike-vegas', 'casino-klondike'],
  packets: ['klondike-turn-three'],
  suits: ['smokey'],
};
/** Each deal is played this often, and its wins are compared with its own losses. */
const TRIES = 4;
const DEALS_PER_UPDATE = 100;
const DECAY = 2e-3;

const [name, deals = 100_000, rate = 0.05] = [
  process.argv[2] as PolicyName,
  ...process.argv.slice(3).map(Number),
] as [PolicyName, number?, number?];
if (!(name in TRAINING_GAMES))
  throw new Error(`Name a policy: ${Object.keys(TRAINING_GAMES).join(', ')}.`);

const weights = Float64Array.from(weightsOf(name), (weight) => weight / LOGIT_UNIT);
const gradient = new Float64Array(weights.length);
const squares = new Float64Array(weights.length);
const random = seededRandom(deals + weights.reduce((sum, weight) => sum + weight, 0) * LOGIT_UNIT);

/** Plays by chance, by the softmax of the logits, and notes how each choice depended on the weights. */
class Trainee {
  private readonly fixed: FixedCards;
  private readonly rollout: Rollout;
  private readonly features: Features;
  private readonly indices = new Int32Array(1 << 17);
  private readonly slopes = new Float64Array(1 << 17);
  private noted = 0;
  private readonly ends = new Int32Array(128);
  private readonly odds = new Float64Array(128);

  constructor(klondike: KlondikeRules) {
    this.fixed = new FixedCards(klondike);
    this.rollout = new Rollout(this.fixed);
    this.features = new Features(this.fixed, this.rollout.finder);
  }

  /** Adds to the gradient, and gives the share of tries that won. */
  study(number: number): number {
    const { ruleset } = this.fixed.klondike;
    const root = this.fixed.read(openingPosition(ruleset, numberedDeal(ruleset, number)));
    this.noted = 0;
    const tries = Array.from({ length: TRIES }, () => ({
      from: this.noted,
      won: Number(this.rollout.wins(new Board().copy(root), this.choose)),
      to: this.noted,
    }));
    const share = tries.reduce((sum, { won }) => sum + won, 0) / TRIES;
    for (const { from, to, won } of share % 1 === 0 ? [] : tries) {
      for (let at = from; at < to; at++)
        gradient[this.indices[at]] += this.slopes[at] * (won - share);
    }
    return share;
  }

  private readonly choose: Chooser = (board, macros, count) => {
    const { features, indices, slopes, ends, odds } = this;
    let at = this.noted;
    let total = 0;
    features.lookAt(board);
    for (let macro = 0; macro < count; macro++) {
      features.describe(board, macros[macro]);
      let logit = 0;
      for (let index = 0; index < features.count; index++) {
        logit += weights[(indices[this.noted++] = features.answers[index])];
      }
      ends[macro] = this.noted;
      total += odds[macro] = Math.exp(logit);
    }
    let chosen = 0;
    let left = (random(2 ** 30) / 2 ** 30) * total;
    while (chosen < count - 1 && (left -= odds[chosen]) > 0) chosen++;
    for (let macro = 0; macro < count; macro++) {
      const slope = Number(macro === chosen) - odds[macro] / total;
      while (at < ends[macro]) slopes[at++] = slope;
    }
    return chosen;
  };
}

/** RMSProp, with a little decay so that rare answers keep modest weights. */
function update(macro: number, updates: number): void {
  const memory = Math.min(0.99, 1 - 1 / updates);
  gradient.forEach((slope, index) => {
    squares[index] = memory * squares[index] + (1 - memory) * slope ** 2;
    weights[index] += macro * (slope / (Math.sqrt(squares[index]) + 0.2) - DECAY * weights[index]);
  });
  gradient.fill(0);
}

function save(): void {
  const rows: Record<number, number[]> = {};
  for (let row = 0; row * ANSWERS < weights.length; row++) {
    const part = weights.subarray(row * ANSWERS, (row + 1) * ANSWERS);
    const whole = Array.from(part, (weight) => Math.round(weight * LOGIT_UNIT) + 0);
    const length = whole.findLastIndex((weight) => weight !== 0) + 1;
    if (length > 0) rows[row] = whole.slice(0, length);
  }
  const all = JSON.parse(readFileSync(FILE, 'utf8')) as object;
  writeFileSync(FILE, JSON.stringify({ ...all, [name]: rows }));
}

const trainees = TRAINING_GAMES[name].map(
  (id) => new Trainee(klondikeRulesOf(compile(unwrap(gameNamed(id)).rules)) as KlondikeRules),
);
let wins = 0;
for (let deal = 1; deal <= deals; deal++) {
  // Far from the low numbers, on which the hints are measured.
  wins += trainees[deal % trainees.length].study(2 ** 30 + random(2 ** 29));
  if (deal % DEALS_PER_UPDATE === 0) update(rate * (1.05 - deal / deals), deal / DEALS_PER_UPDATE);
  if (deal % (deals / 5) !== 0) continue;
  console.log(`${name}: ${deal} deals, ${((500 * wins) / deals).toFixed(1)}% won`);
  wins = 0;
}
save();
