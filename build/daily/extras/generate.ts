// Makes the quick and hard challenges and their proofs: `npm run daily:generate-extras -- FOLDER
// [WEEKS]`. It keeps each recipe's finds in FOLDER, so a run that was stopped can be taken up again.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays } from '#shared/daily/dates';
import { TIERS, type Tier } from '#shared/daily/goals';
import { FIRST_DAILY } from '#shared/daily/progress';
import { challengeOn, SCHEDULED_DAYS } from '../../../src-main/services/daily/schedule';
import { dailyKey } from '../../../src-main/services/table/slot';
import { EXTRA_PROOFS_FILE, packProofs } from '../proofs';
import { findExtras, type FoundExtra } from './find-extras';
import { extrasRotation, recipesOf, type Recipe } from './rotation';

const [folder, weeks = String(SCHEDULED_DAYS / 7)] = process.argv.slice(2);
if (!folder || !/^[1-9]\d*$/.test(weeks)) {
  console.error('Usage: npm run daily:generate-extras -- FOLDER [WEEKS]');
  process.exit(1);
}
mkdirSync(folder, { recursive: true });

const dates = Array.from({ length: Number(weeks) * 7 }, (_, day) => addDays(FIRST_DAILY, day));
const recipes = extrasRotation(dates.map((date) => challengeOn(date).game));
const nameOf = (tier: Tier, { game, kind }: Recipe) => `${tier}.${game}.${kind}`;

function findsOf(tier: Tier, recipe: Recipe): FoundExtra[] {
  const name = nameOf(tier, recipe);
  const wanted = recipes.filter((day) => nameOf(tier, day[tier]) === name).length;
  const file = join(folder, `${name}.${wanted}.json`);
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(findExtras(tier, recipe, wanted)));
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`${name}: ${wanted}, ${seconds} s of processor time so far`);
  return JSON.parse(readFileSync(file, 'utf8')) as FoundExtra[];
}

const finds = new Map(
  TIERS.flatMap((tier) =>
    recipesOf(tier).map((recipe) => [nameOf(tier, recipe), findsOf(tier, recipe)] as const),
  ),
);
const extras = dates.flatMap((date, day) =>
  TIERS.map((tier) => {
    const recipe = recipes[day][tier];
    const { deal, goal, line } = finds.get(nameOf(tier, recipe))!.shift()!;
    return { date: dailyKey(date, tier), entry: `${recipe.game} ${deal} ${goal}`, line };
  }),
);
const perWeek = 7 * TIERS.length;
const schedule = Array.from({ length: Number(weeks) }, (_, week) =>
  extras
    .slice(week * perWeek, (week + 1) * perWeek)
    .map(({ entry }) => entry)
    .join(', '),
);
writeFileSync(join(folder, 'extras.json'), `${JSON.stringify(schedule, null, 2)}\n`);
writeFileSync(join(folder, EXTRA_PROOFS_FILE), packProofs(extras));
