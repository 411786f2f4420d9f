// Learns the Klondike instincts by policy gradient: npm run learn -- SCHOOL [DEALS] [RATE]
// It goes on from the weights in instincts.json, and writes them back.
import { readFileSync, writeFileSync } from 'node:fs';
import { seededRandom } from '#shared/cards/shuffle';
import { gameNamed } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { openingPosition } from '#shared/rules/opening';
import { compile } from '#shared/rules/ruleset';
import { Board } from '#shared/solver/klondike/board';
import { ANSWERS, Features } from '#shared/solver/klondike/features';
import { PROMISE_UNIT, weightsOf, type School } from '#shared/solver/klondike/instinct';
import { Layout } from '#shared/solver/klondike/layout';
import { variantOf, type Variant } from '#shared/solver/klondike/variant';
import { Rollout, type Chooser } from './klondike-rollout';

const FILE = 'src-shared/solver/klondike/instincts.json';
const TEACHERS: Record<School, string[]> = {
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

const [school, deals = 100_000, rate = 0.05] = [
  process.argv[2] as School,
  ...process.argv.slice(3).map(Number),
] as [School, number?, number?];
if (!(school in TEACHERS)) throw new Error(`Name a school: ${Object.keys(TEACHERS).join(', ')}.`);

const weights = Float64Array.from(weightsOf(school), (weight) => weight / PROMISE_UNIT);
const gradient = new Float64Array(weights.length);
const squares = new Float64Array(weights.length);
const random = seededRandom(
  deals + weights.reduce((sum, weight) => sum + weight, 0) * PROMISE_UNIT,
);

/** Plays by chance, in proportion to promise, and notes how each choice depended on the weights. */
class Pupil {
  private readonly layout: Layout;
  private readonly rollout: Rollout;
  private readonly features: Features;
  private readonly indices = new Int32Array(1 << 17);
  private readonly slopes = new Float64Array(1 << 17);
  private noted = 0;
  private readonly ends = new Int32Array(128);
  private readonly odds = new Float64Array(128);

  constructor(variant: Variant) {
    this.layout = new Layout(variant);
    this.rollout = new Rollout(this.layout);
    this.features = new Features(this.layout, this.rollout.finder);
  }

  /** Adds to the gradient, and gives the share of tries that won. */
  study(number: number): number {
    const { ruleset } = this.layout.variant;
    const root = this.layout.read(openingPosition(ruleset, numberedDeal(ruleset, number)));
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

  private readonly choose: Chooser = (board, steps, count) => {
    const { features, indices, slopes, ends, odds } = this;
    let at = this.noted;
    let total = 0;
    features.lookAt(board);
    for (let step = 0; step < count; step++) {
      features.describe(board, steps[step]);
      let promise = 0;
      for (let index = 0; index < features.count; index++) {
        promise += weights[(indices[this.noted++] = features.answers[index])];
      }
      ends[step] = this.noted;
      total += odds[step] = Math.exp(promise);
    }
    let chosen = 0;
    let left = (random(2 ** 30) / 2 ** 30) * total;
    while (chosen < count - 1 && (left -= odds[chosen]) > 0) chosen++;
    for (let step = 0; step < count; step++) {
      const slope = Number(step === chosen) - odds[step] / total;
      while (at < ends[step]) slopes[at++] = slope;
    }
    return chosen;
  };
}

/** RMSProp, with a little decay so that rare answers keep modest weights. */
function update(step: number, updates: number): void {
  const memory = Math.min(0.99, 1 - 1 / updates);
  gradient.forEach((slope, index) => {
    squares[index] = memory * squares[index] + (1 - memory) * slope ** 2;
    weights[index] += step * (slope / (Math.sqrt(squares[index]) + 0.2) - DECAY * weights[index]);
  });
  gradient.fill(0);
}

function save(): void {
  const rows: Record<number, number[]> = {};
  for (let row = 0; row * ANSWERS < weights.length; row++) {
    const part = weights.subarray(row * ANSWERS, (row + 1) * ANSWERS);
    const whole = Array.from(part, (weight) => Math.round(weight * PROMISE_UNIT) + 0);
    const length = whole.findLastIndex((weight) => weight !== 0) + 1;
    if (length > 0) rows[row] = whole.slice(0, length);
  }
  const all = JSON.parse(readFileSync(FILE, 'utf8')) as object;
  writeFileSync(FILE, JSON.stringify({ ...all, [school]: rows }));
}

const pupils = TEACHERS[school].map(
  (id) => new Pupil(variantOf(compile(unwrap(gameNamed(id)).rules)) as Variant),
);
let wins = 0;
for (let deal = 1; deal <= deals; deal++) {
  // Far from the low numbers, on which the hints are measured.
  wins += pupils[deal % pupils.length].study(2 ** 30 + random(2 ** 29));
  if (deal % DEALS_PER_UPDATE === 0) update(rate * (1.05 - deal / deals), deal / DEALS_PER_UPDATE);
  if (deal % (deals / 5) !== 0) continue;
  console.log(`${school}: ${deal} deals, ${((500 * wins) / deals).toFixed(1)}% won`);
  wins = 0;
}
save();
