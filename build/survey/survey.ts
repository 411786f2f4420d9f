// Estimates each game's share of winnable deals, and records a won deal for each. It carries on
// from the stored results, and may be stopped at any time. See docs/solver.md.
import { parseArgs } from 'node:util';
import { gameNamed, GAMES } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import type { SurveyRecord } from '#shared/survey/win-share';
import { readRows, writeRows } from '../solver/row-file';
import { cpuSeconds } from '../solver/solving';
import { WON_DEALS_FILE, type WonDeal } from './won-deals';
import { GameSurvey } from './game-survey';
import { huntWin } from './hunt';
import { publishedTable, summary } from './tables';
import { Retries } from './undecided';

const RESULTS_FILE = 'src-shared/survey/results.json';
const TURN_SECONDS = 0.2;
const SAVE_SECONDS = 10;

const { values: flags, positionals: ids } = parseArgs({
  allowPositionals: true,
  options: {
    minutes: { type: 'string', default: '60' },
    hunt: { type: 'boolean' },
    redo: { type: 'boolean' },
    retry: { type: 'boolean' },
    undecided: { type: 'boolean' },
  },
});
const minutes = Number(flags.minutes);
if (!(minutes >= 0)) throw new Error(`--minutes takes a number, not "${flags.minutes}".`);

const records = readRows<SurveyRecord>(RESULTS_FILE);
const wonDeals = readRows<WonDeal>(WON_DEALS_FILE);
const games = ids.length > 0 ? ids.map((id) => unwrap(gameNamed(id))) : GAMES;
const surveys = games.map(
  (game) => new GameSurvey(game, flags.redo ? undefined : records[game.id], wonDeals[game.id]),
);
for (const { record } of flags.retry ? surveys : []) {
  for (const deal of Object.keys(record.open)) record.open[deal] = 0;
}

function save(): void {
  for (const { game, record, wonDeal } of surveys) {
    if (record.seconds > 0) records[game.id] = { ...record, seconds: +record.seconds.toFixed(2) };
    else delete records[game.id];
    if (wonDeal) wonDeals[game.id] = wonDeal;
    else delete wonDeals[game.id];
  }
  writeRows(RESULTS_FILE, records);
  writeRows(WON_DEALS_FILE, wonDeals);
}

/** Each gives false once there is nothing left to do. */
function surveyTurn(): boolean {
  const next = surveys.reduce((best, each) => (each.served < best.served ? each : best));
  if (next.served === Infinity) return false;
  for (const until = cpuSeconds() + TURN_SECONDS; cpuSeconds() < until;) next.solveOne();
  return true;
}

const hunted = new Map(surveys.map((survey) => [survey, 0]));

function huntTurn(): boolean {
  const unwon = [...hunted].filter(([survey]) => !survey.wonDeal);
  if (unwon.length === 0) return false;
  const [next, seconds] = unwon.reduce((best, each) => (each[1] < best[1] ? each : best));
  const started = cpuSeconds();
  const win = huntWin(next.game, seconds);
  if (win) next.keepWin(win.deal, win.moves);
  hunted.set(next, seconds + cpuSeconds() - started);
  return true;
}

const retries = surveys.map((survey) => new Retries(survey));

function undecidedTurn(): boolean {
  const next = retries.reduce((best, each) => (each.outlook < best.outlook ? each : best));
  if (next.outlook === Infinity) return false;
  next.tryOne();
  return true;
}

const takeTurn = flags.hunt ? huntTurn : flags.undecided ? undecidedTurn : surveyTurn;
const end = cpuSeconds() + minutes * 60;
for (let saved = cpuSeconds(); cpuSeconds() < end && takeTurn();) {
  if (cpuSeconds() < saved + SAVE_SECONDS) continue;
  save();
  saved = cpuSeconds();
}
save();
console.log(`${publishedTable(records)}\n\n${summary(records, wonDeals)}`);
