import { GAMES } from '#shared/games/catalogue';
import { shareIn, winRange, type SurveyRecord } from '#shared/survey/win-share';
import { PUBLISHED } from './published';
import { excessUndecided } from './undecided';

type Records = Record<string, SurveyRecord | undefined>;

/** In Markdown, for docs/solver.md. */
export function publishedTable(records: Records): string {
  const rows = PUBLISHED.flatMap(({ game, percent, ours }) => {
    const record = records[game];
    if (!record) return [];
    const share = shareIn(record);
    const [low, high] = Object.values(winRange(share)).map((bound) => bound * 100);
    const inside = low <= percent && percent <= high ? 'yes' : 'NO';
    const range = `${low.toFixed(1)}-${high.toFixed(1)}`;
    return [[game, ours ?? 'same', ...Object.values(share), range, percent, inside]];
  });
  const head = ['Game', 'Our rules', 'Won', 'Lost', 'Undecided', 'Our %', 'Published %', 'Inside'];
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

export function summary(records: Records, wonDeals: Record<string, unknown>): string {
  const all = GAMES.flatMap(({ id }) => records[id] ?? []);
  const total = (count: (record: SurveyRecord) => number) =>
    Math.round(all.reduce((sum, record) => sum + count(record), 0));
  const neverWon = GAMES.filter(({ id }) => !wonDeals[id]).map(({ id }) => id);
  return (
    `${all.length} games in ${total((record) => record.seconds / 60)} CPU minutes: ` +
    `${total((record) => record.won)} deals won, ${total((record) => record.lost)} lost, ` +
    `${total((record) => shareIn(record).undecided)} undecided.\n` +
    `Over a fifth undecided in ${all.filter((record) => excessUndecided(record) > 0).length} games.\n` +
    `No win yet in ${neverWon.length}: ${neverWon.join(', ')}`
  );
}
