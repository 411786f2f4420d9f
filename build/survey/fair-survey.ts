// Plays each game's deals fairly, and fits the curves that turn scores into chances. It carries on
// from the stored results, and may be stopped at any time. See docs/hints.md.
import { parseArgs } from 'node:util';
import { gameNamed, GAMES } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { compile } from '#shared/rules/ruleset';
import type { FairRecord } from '#shared/survey/good-play';
import { printCalibration } from '../solver/calibration';
import { readRows, writeRows } from '../solver/row-file';
import { cpuSeconds } from '../solver/solving';
import { crossValidate } from './cross-validate';
import { FairSurvey } from './fair-game';
import { fitCurves, type Sample } from './fit-curves';
import { WON_DEALS_FILE, type WonDeal } from './won-deals';

const RESULTS_FILE = 'src-shared/survey/fair-results.json';
const SAMPLES_FILE = 'build/survey/fair-samples.json';
const CURVES_FILE = 'src-shared/solver/chance/curves.json';
const SAVE_SECONDS = 10;

const { values: flags, positionals: ids } = parseArgs({
  allowPositionals: true,
  options: {
    fair: { type: 'boolean' },
    full: { type: 'boolean' },
    redo: { type: 'boolean' },
    minutes: { type: 'string', default: '60' },
    deals: { type: 'string', default: 'Infinity' },
  },
});
const minutes = Number(flags.minutes);
if (!(minutes >= 0)) throw new Error(`--minutes takes a number, not "${flags.minutes}".`);
const deals = Number(flags.deals);
if (!(deals >= 0)) throw new Error(`--deals takes a number, not "${flags.deals}".`);

const effort = flags.full ? 'full' : 'light';
const records = readRows<FairRecord>(RESULTS_FILE);
const samples = readRows<Sample[]>(SAMPLES_FILE);
const wonDeals = readRows<WonDeal>(WON_DEALS_FILE);
const usual = GAMES.filter(({ tier }) => !flags.full || tier === 1);
const surveys = (ids.length > 0 ? ids.map((id) => unwrap(gameNamed(id))) : usual)
  .map((game) => {
    const stored = flags.redo ? {} : { record: records[game.id], samples: samples[game.id] };
    return new FairSurvey(game, effort, stored, wonDeals[game.id]);
  })
  .filter(({ record }) => record.effort === effort);

function save(): void {
  for (const survey of surveys.filter(({ record }) => record.deals > 0)) {
    records[survey.game.id] = survey.record;
    samples[survey.game.id] = survey.samples;
  }
  writeRows(RESULTS_FILE, records);
  writeRows(SAMPLES_FILE, samples);
}

const end = cpuSeconds() + minutes * 60;
for (let saved = cpuSeconds(); cpuSeconds() < end;) {
  const short = surveys.filter(({ record }) => record.deals < deals);
  if (short.length === 0) break;
  short.reduce((best, each) => (each.served < best.served ? each : best)).playOne();
  if (cpuSeconds() < saved + SAVE_SECONDS) continue;
  save();
  saved = cpuSeconds();
}
save();
const sampled = GAMES.map(({ id, rules }) => ({
  ruleset: compile(rules),
  samples: samples[id] ?? [],
}));
writeRows(CURVES_FILE, fitCurves(sampled));

for (const kind of ['full', 'light']) {
  const rows = Object.values(records).filter((record) => record.effort === kind);
  const sum = (field: 'deals' | 'won' | 'seconds') =>
    rows.reduce((all, row) => all + row[field], 0);
  const time = `${(sum('seconds') / 60).toFixed(1)} minutes`;
  console.log(
    `${kind}: ${rows.length} games, ${sum('won')} won of ${sum('deals')} deals in ${time}`,
  );
}
console.log('Positions of deals that their curve was not fitted to:');
printCalibration(crossValidate(sampled));
