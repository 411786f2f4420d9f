// How soon a review gives its first verdict and its last, through the bridge, on the built solver.
// The games are played with a person's share of mistakes.
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { CATALOGUE } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { isWhole } from '#shared/review/review';
import { contradicts, verdictOf } from '#shared/review/verdict';
import { ROOT } from '../../build/driver/host-process';
import { createServices } from '../../src-main/services/create-services';
import { LanguageInUse } from '../../src-main/services/language';
import { printTimes } from '../support/figures';
import { memoryStorage } from '../support/memory-storage';
import { lineOf, playedSloppily, spell } from '../support/planted';

const GAMES =
  'klondike klondike-draw-3 freecell spider-1-suit spider yukon golf pyramid canfield forty-thieves montana mrs-mop';
const MOVES = 150;
const RANDOM_MOVE_IN = 12;

async function timeReview(game: string, deal: number) {
  const services = createServices({
    games: CATALOGUE,
    words: new LanguageInUse(),
    openStorage: () => memoryStorage(),
    emit: () => {},
    now: Date.now,
    startWorker: (options) => new Worker(join(ROOT, 'out/worker/solver.cjs'), options),
  });
  const call = async (name, argument?) => unwrap(await services.dispatch(name, argument));
  const line = playedSloppily(lineOf(game, deal), RANDOM_MOVE_IN, MOVES);
  await call('changeSettings', { autoMove: 'off' });
  await call('newDeal', { game, deal });
  for (const move of spell(line)) await call('play', { move });
  await call('newDeal', {});
  const [past] = (await call('history', { page: 0 })).games;

  const startedAt = performance.now();
  const times = { judgement: Infinity, verdict: Infinity, whole: 0 };
  const verdicts = [];
  await call('openReview', { past });
  for (let review; !review || !isWhole(review);) {
    review = await call('continueReview', { id: past.id });
    const ms = (times.whole = performance.now() - startedAt);
    if (review.chances.some((chance) => chance !== null))
      times.judgement = Math.min(times.judgement, ms);
    const verdict = verdictOf(review, past.won);
    if (verdict.kind !== 'pending' && verdicts.push(verdict) === 1) times.verdict = ms;
  }
  await services.close();
  const shown = Object.entries(times).map(([name, ms]) => `${name} ${(ms / 1000).toFixed(1)} s`);
  const [first, last] = [verdicts[0], verdicts.at(-1)];
  const said = `${first.kind}, then ${contradicts(last, first) ? 'instead ' : ''}${last.kind}`;
  console.log(`${game} ${deal}, ${line.moves.length} moves: ${shown.join(', ')}; ${said}`);
  return times;
}

const named = process.argv.slice(2).filter((word) => !word.startsWith('-'));
const all = [];
for (const game of named.length > 0 ? named : GAMES.split(' ')) all.push(await timeReview(game, 1));
const of = (name) => all.map((times) => times[name]);
printTimes('The first move judged', of('judgement'), { at: 100, ms: 2000 });
printTimes('The first verdict on the game', of('verdict'), { at: 100, ms: 2000 });
printTimes('The whole review', of('whole'), { at: 100, ms: 20_000 });
