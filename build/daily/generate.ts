// Makes a schedule and its proofs: `npm run daily:generate -- FOLDER [WEEKS]`. It writes to a
// folder of your choice because the shipped schedule is frozen, and the solver is not.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays } from '#shared/daily/dates';
import { levelOf, type Level } from '#shared/daily/levels';
import { FIRST_DAILY } from '#shared/daily/progress';
import { gameNamed } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { findDeals, type FoundDeal } from './find-deals';
import { packProofs, PROOFS_FILE } from './proofs';
import { rotation } from './rotation';

/** To the last day of 2036. */
const WEEKS = '574';

const [folder, weeks = WEEKS] = process.argv.slice(2);
if (!folder || !/^[1-9]\d*$/.test(weeks)) {
  console.error('Usage: npm run daily:generate -- FOLDER [WEEKS]');
  process.exit(1);
}
mkdirSync(folder, { recursive: true });

const dates = Array.from({ length: Number(weeks) * 7 }, (_, day) => addDays(FIRST_DAILY, day));
const games = rotation(dates);

const deals = new Map<string, Record<Level, FoundDeal[]>>();
for (const id of new Set(games)) {
  const wanted = { gentle: 0, moderate: 0, tough: 0 };
  for (const [day, date] of dates.entries()) if (games[day] === id) wanted[levelOf(date)]++;
  deals.set(id, findDeals(unwrap(gameNamed(id)), wanted));
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`${id}: ${JSON.stringify(wanted)}, ${seconds} s of processor time so far`);
}

const days = dates.map((date, day) => {
  const game = games[day];
  return { date, game, ...deals.get(game)![levelOf(date)].shift()! };
});
const entries = days.map(({ game, deal, line }) => `${game} ${deal} ${line.length}`);
const schedule = Array.from({ length: Number(weeks) }, (_, week) =>
  entries.slice(week * 7, week * 7 + 7).join(', '),
);
writeFileSync(join(folder, 'schedule.json'), `${JSON.stringify(schedule, null, 2)}\n`);
writeFileSync(join(folder, PROOFS_FILE), packProofs(days));
