import type { Handlers } from '#shared/bridge/contract';
import type { Scope, Statistics } from '#shared/bridge/records';
import type { Registry } from '#shared/games/registry';
import type { GameRecord } from '#shared/records/game-record';
import { HISTORY_PAGE_SIZE } from '#shared/records/limits';
import { addToTally, emptyTally, type Tally } from '#shared/records/tally';
import { timeline } from '#shared/records/timeline';
import { isHouseVariant, readVariantKey } from '#shared/records/variant';
import { message } from '#shared/messages/message';
import { fail, succeed } from '#shared/result';
import type { Core } from '../core';

interface Row {
  variant: string;
  tally: Tally;
  inScope: boolean;
  forStakes: boolean;
}

const isInScope = (variant: string, scope: Scope) =>
  typeof scope === 'string'
    ? isHouseVariant(variant) === (scope === 'house')
    : variant === scope.variant;

/** Null for a game that only a newer version has, whose records are kept but not shown. */
function rowFor(games: Registry, variant: string, scope: Scope): Row | null {
  const known = readVariantKey(games, variant);
  if (!known.ok) return null;
  const forStakes = known.value.game.rules.stakes !== undefined;
  return { variant, tally: emptyTally(), inScope: isInScope(variant, scope), forStakes };
}

function statistics(
  games: Registry,
  records: readonly GameRecord[],
  scope: Scope,
  now: number,
): Statistics {
  const rows = new Map<string, Row | null>();
  const tally = emptyTally();
  const inScope: GameRecord[] = [];
  for (const record of records) {
    let row = rows.get(record.variant);
    if (row === undefined) rows.set(record.variant, (row = rowFor(games, record.variant, scope)));
    if (!row) continue;
    addToTally(row.tally, record, row.forStakes);
    if (!row.inScope) continue;
    addToTally(tally, record, row.forStakes);
    inScope.push(record);
  }
  const variants = [...rows.values()]
    .flatMap((row) => (row ? [{ variant: row.variant, tally: row.tally }] : []))
    .sort((one, other) => other.tally.played - one.tally.played);
  return { tally, timeline: timeline(inScope, now), variants };
}

type Calls = Handlers<'statistics' | 'resetStatistics' | 'history' | 'pastGame'>;

export const statisticsCalls = ({ results, host }: Core): Calls => ({
  statistics: ({ scope }) => succeed(statistics(host.games, results.all(), scope, host.now())),
  resetStatistics: ({ variant }) => {
    results.remove(results.all().filter((record) => !variant || record.variant === variant));
    return succeed(null);
  },
  history: ({ page, variant, won }) => {
    const played = new Set<string>();
    for (const record of results.all()) played.add(record.variant);
    const variants = [...played].filter((key) => readVariantKey(host.games, key).ok);
    const wanted = new Set(variants.filter((key) => !variant || key === variant));
    const games = results
      .all()
      .filter((record) => wanted.has(record.variant) && (won ?? record.won) === record.won)
      .reverse();
    const first = page * HISTORY_PAGE_SIZE;
    const total = games.length;
    return succeed({ games: games.slice(first, first + HISTORY_PAGE_SIZE), total, variants });
  },
  pastGame: (key) => {
    const record = results.find(key);
    return record ? succeed(results.withMoves([record])[0]) : fail(message('record-not-found'));
  },
});
