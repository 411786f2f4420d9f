// Refines a value network in self-play: `npm run learn:values -- NETWORK SECONDS`. See docs/hints.md.
import { parseArgs } from 'node:util';
import { seededRandom } from '#shared/cards/shuffle';
import { gameNamed, GAMES } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { compile } from '#shared/rules/ruleset';
import { ANY_GAME, networkKeys } from '#shared/solver/chance/keys';
import { Network, type NetworkRows } from '#shared/solver/chance/network';
import { readRows, writeRows } from './row-file';
import { isPlayedByValue, selfPlay, type Episode } from './self-play';
import { cpuSeconds, dealOf } from './solving';
import { ValueLearner } from './value-learner';

const NETWORKS_FILE = 'src-shared/solver/chance/networks.json';
/** Far above the deals that the survey and the benchmarks play. */
const FIRST_DEAL = 100_000_000;
const ROUNDS_REPORTED = 5;
const ROUND_SECONDS = 2;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { lookahead: { type: 'string', default: '300' }, trust: { type: 'string' } },
});
if (positionals.length === 0 || positionals.length % 2 !== 0) {
  throw new Error('Name a network and its seconds: `any`, a style, or `kin:GAME`.');
}

/** `kin:yukon` is the network of the games shaped like Yukon, learnt on that one. */
function lessonNamed(name: string) {
  const keysOf = ({ rules }: (typeof GAMES)[number]) => networkKeys(compile(rules));
  if (name.startsWith('kin:')) {
    const game = unwrap(gameNamed(name.slice('kin:'.length)));
    return { keys: keysOf(game), games: [game] };
  }
  const games = GAMES.filter((game) => keysOf(game).includes(name) && isPlayedByValue(game));
  if (games.length === 0) throw new Error(`No game is played by a network called "${name}".`);
  return { keys: [name, ANY_GAME], games };
}

function learn(name: string, seconds: number): void {
  const { keys, games } = lessonNamed(name);
  const started = cpuSeconds();
  const random = seededRandom(Date.now() % 2 ** 31);
  const learnt = readRows<NetworkRows>(NETWORKS_FILE);
  const first = learnt[keys.find((key) => key in learnt) ?? ANY_GAME] ?? {};
  const trust = flags.trust === undefined ? first.trust : [Number(flags.trust)];
  let rows: NetworkRows = { ...first, trust };
  let learner: ValueLearner | undefined;
  const results: boolean[] = [];
  // Each game gets as much time as the others, however long it takes to play.
  const spent = games.map(() => random(1000) / 1e6);
  while (cpuSeconds() < started + seconds) {
    const network = new Network(rows);
    const episodes: Episode[] = [];
    const until = cpuSeconds() + ROUND_SECONDS * (learner ? 1 : 2);
    for (let now = cpuSeconds(); now < until;) {
      const next = spent.indexOf(Math.min(...spent));
      const start = dealOf(games[next], FIRST_DEAL + random(2 ** 30));
      episodes.push(selfPlay(start, network, Number(flags.lookahead), 1 + random(2 ** 30)));
      spent[next] -= now - (now = cpuSeconds());
    }
    results.push(...episodes.map(({ won }) => won));
    learner ??= new ValueLearner(rows, episodes, random);
    rows = { ...learner.learnFrom(episodes, (cpuSeconds() - started) / seconds), trust };
  }
  writeRows(NETWORKS_FILE, { ...readRows<NetworkRows>(NETWORKS_FILE), [keys[0]]: rows });
  const size = Math.ceil(results.length / ROUNDS_REPORTED);
  const shares = Array.from({ length: ROUNDS_REPORTED }, (_, round) => {
    const part = results.slice(round * size, (round + 1) * size);
    return `${((100 * part.filter(Boolean).length) / part.length).toFixed(1)}%`;
  });
  console.log(`${name}: ${results.length} deals, won by fifths ${shares.join(' ')}`);
}

for (let at = 0; at < positionals.length; at += 2)
  learn(positionals[at], Number(positionals[at + 1]));
