// How soon a review gives its first verdict and its last, through the bridge, on the built solver.
// The games are the quick player's, which has a person's share of mistakes.
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { CATALOGUE } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { isWhole } from '#shared/review/review';
import { verdictOf } from '#shared/review/verdict';
import { playQuickly } from '#shared/solver/hints/quick-player';
import { ROOT } from '../../build/driver/host-process';
import { createServices } from '../../src-main/services/create-services';
import { LanguageInUse } from '../../src-main/services/language';
import { printTimes } from '../support/figures';
import { memoryStorage } from '../support/memory-storage';
import { lineOf, spell } from '../support/planted';

const GAMES =
  'klondike klondike-draw-3 freecell spider-1-suit spider yukon golf pyramid canfield forty-thieves';
const MOVES = 150;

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
  const line = lineOf(game, deal);
  const moves = playQuickly(line.ruleset, line.deal, 1).moves.slice(0, MOVES);
  await call('changeSettings', { autoMove: 'off' });
  await call('newDeal', { game, deal });
  for (const move of spell({ ...line, moves })) await call('play', { move });
  await call('newDeal', {});
  const [past] = (await call('history', { page: 0 })).games;

  const startedAt = performance.now();
  const times = { judgement: Infinity, verdict: Infinity, whole: 0 };
  await call('openReview', { past });
  for (let review; !review || !isWhole(review);) {
    review = await call('continueReview', { id: past.id });
    const ms = (times.whole = performance.now() - startedAt);
    if (review.chances.some((chance) => chance !== null))
      times.judgement = Math.min(times.judgement, ms);
    if (verdictOf(review, past.won).kind !== 'pending') times.verdict = Math.min(times.verdict, ms);
  }
  await services.close();
  const shown = Object.entries(times).map(([name, ms]) => `${name} ${(ms / 1000).toFixed(1)} s`);
  console.log(`${game} ${deal}, ${moves.length} moves: ${shown.join(', ')}`);
  return times;
}

const named = process.argv.slice(2).filter((word) => !word.startsWith('-'));
const all = [];
for (const game of named.length > 0 ? named : GAMES.split(' ')) all.push(await timeReview(game, 1));
const of = (name) => all.map((times) => times[name]);
printTimes('The first move judged', of('judgement'), { at: 100, ms: 2000 });
printTimes('The first verdict on the game', of('verdict'), { at: 100, ms: 2000 });
printTimes('The whole review', of('whole'), { at: 100, ms: 20_000 });
