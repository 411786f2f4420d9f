// Refines a network of Spider's kin in self-play: `npm run learn:spider -- SECONDS GAME...`.
// See docs/hints.md.
import { parseArgs } from 'node:util';
import { seededRandom } from '#shared/cards/shuffle';
import { gameNamed } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { compile } from '#shared/rules/ruleset';
import { isLikeSpider } from '#shared/solver/spider/board';
import { Judge } from '#shared/solver/spider/judge';
import { SpiderNetwork, type StoredNetwork } from '#shared/solver/spider/network';
import { spiderNetworkNameOf } from '#shared/solver/spider/networks';
import { percent } from '../calibration';
import { readRows, writeRows } from '../row-file';
import { cpuSeconds, dealOf } from '../solving';
import { Learner } from './learner';
import { selfPlay } from './self-play';

const NETWORKS_FILE = 'src-shared/solver/spider/networks.json';
/** Far above the deals that the survey and the benchmarks play. */
const FIRST_DEAL = 100_000_000;
const GAMES_A_ROUND = 128;
const REPLAYS = 6;
const REPORTS = 10;
/** The rate of learning falls to this share of the first. */
const COOLING = 0.3;
/** A new network plays by the search's cost at first, and is trusted more with each round. */
const NOVICE = { toll: 0.02, fading: 0.9 };

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    nodes: { type: 'string', default: '1500' },
    rate: { type: 'string', default: '0.001' },
    from: { type: 'string' },
  },
});
const seconds = Number(positionals[0]);
const games = positionals.slice(1).map((id) => unwrap(gameNamed(id)));
const rulesets = games.map(({ rules }) => compile(rules));
const [name, other] = new Set(rulesets.map(spiderNetworkNameOf));
if (!(seconds > 0) || !name || other || !rulesets.every(isLikeSpider)) {
  throw new Error("Give the seconds, and then games of Spider's kin that share a network.");
}
const learnt = readRows<StoredNetwork>(NETWORKS_FILE);
if (flags.from && !learnt[flags.from]) throw new Error(`No network is called "${flags.from}".`);

const first = learnt[flags.from ?? name];
const judge = new Judge();
const network = new SpiderNetwork(first ?? {});
const nodes = Number(flags.nodes);
const player = { judge, network, effort: { nodes, judged: 2 * Math.sqrt(nodes) } };
const random = seededRandom(Date.now() % 2 ** 31);
const { costToll } = judge;
const started = cpuSeconds();
const learner = new Learner(network, random);
let noviceToll = first ? 0 : NOVICE.toll;
for (let report = 1; report <= REPORTS; report++) {
  let [played, won] = [0, 0];
  while (cpuSeconds() < started + (seconds * report) / REPORTS) {
    judge.costToll = costToll + (noviceToll *= NOVICE.fading);
    const episodes = Array.from({ length: GAMES_A_ROUND }, (_, at) =>
      selfPlay(dealOf(games[at % games.length], FIRST_DEAL + random(2 ** 30)), player, random),
    );
    const rate = Number(flags.rate) * COOLING ** ((cpuSeconds() - started) / seconds);
    learner.learnFrom(episodes, REPLAYS, rate);
    played += episodes.length;
    won += episodes.filter((episode) => episode.reward === 1).length;
  }
  if (played === 0) continue;
  writeRows(NETWORKS_FILE, { ...readRows(NETWORKS_FILE), [name]: learner.stored() });
  console.log(`${name}: won ${percent(won / played)} of ${played} deals`);
}
