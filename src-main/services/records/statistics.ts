import type { Handlers } from '#shared/bridge/contract';
import type { Scope, Statistics } from '#shared/bridge/records';
import { isBrought } from '#shared/games/deal-numbers';
import type { ReviewedGame } from '#shared/bridge/review';
import { isOwnId } from '#shared/games/own/own-game';
import type { Registry } from '#shared/games/registry';
import type { GameRecord } from '#shared/records/game-record';
import { HISTORY_PAGE_SIZE } from '#shared/records/limits';
import { addToTally, emptyTally, type Tally } from '#shared/records/tally';
import { timeline } from '#shared/records/timeline';
import { isHouseVariant, readVariantKey } from '#shared/records/variant';
import { message } from '#shared/messages/message';
import { fail, succeed } from '#shared/result';
import type { Core } from '../core';
import type { KeptReview } from './kept-reviews';
import { RunningTotal } from './running-total';

/** The records of one scope, and what they add up to. */
interface Page {
  tally: Tally;
  records: GameRecord[];
}

interface Row extends Page {
  /** The page of all games that this one is part of. */
  whole: Page;
}

interface Tallies {
  standard: Page;
  house: Page;
  /** Null for a game that only a newer version has, whose records are kept but not shown. */
  variants: Map<string, Row | null>;
}

const emptyPage = (): Page => ({ tally: emptyTally(), records: [] });

function rowFor(games: Registry, tallies: Tallies, variant: string): Row | null {
  const known = readVariantKey(games, variant);
  if (!known.ok) return null;
  const whole = isHouseVariant(variant) ? tallies.house : tallies.standard;
  return { ...emptyPage(), whole };
}

function addToPage(page: Page, record: GameRecord, countsMoney = true): void {
  addToTally(page.tally, record, countsMoney);
  page.records.push(record);
}

export const runningTallies = ({ results, host }: Core) =>
  new RunningTotal<Tallies>(
    results,
    host.games,
    () => ({ standard: emptyPage(), house: emptyPage(), variants: new Map() }),
    (tallies, record) => {
      const { variant } = record;
      let row = tallies.variants.get(variant);
      if (row === undefined) {
        row = rowFor(host.games, tallies, variant);
        tallies.variants.set(variant, row);
      }
      // A brought deal may start one move from the end. It is in the history, and counts for nothing.
      if (!row || isBrought(record)) return;
      addToPage(row, record);
      // A game of the player's own may pay any stakes that they like.
      addToPage(row.whole, record, !isOwnId(variant));
    },
  );

const pageOf = (tallies: Tallies, scope: Scope): Page =>
  typeof scope === 'string' ? tallies[scope] : (tallies.variants.get(scope.variant) ?? emptyPage());

/** A review made at a dead end speaks for the game only if it ended there. */
function reviewedGames(records: readonly GameRecord[], reviews: readonly KeptReview[]) {
  const byId = new Map(reviews.map((review) => [review.id, review]));
  const reviewed = byId.size > 0 ? records.filter(({ id }) => byId.has(id)) : [];
  return reviewed.flatMap(({ id, endedAt, moveCount }): ReviewedGame[] => {
    const { accuracy = null, chances = [] } = byId.get(id) ?? {};
    return accuracy !== null && chances.length === moveCount + 1 ? [{ endedAt, accuracy }] : [];
  });
}

function statistics(tallies: Tallies, scope: Scope, now: number): Statistics {
  const { tally, records } = pageOf(tallies, scope);
  const variants = [...tallies.variants]
    .flatMap(([variant, row]) => (row?.tally.played ? [{ variant, tally: { ...row.tally } }] : []))
    .sort((one, other) => other.tally.played - one.tally.played);
  return { tally: { ...tally }, timeline: timeline(records, now), variants };
}

type Calls = Handlers<'statistics' | 'accuracy' | 'resetStatistics' | 'history' | 'pastGame'>;

export const statisticsCalls = (
  { results, reviews, host }: Core,
  tallies: RunningTotal<Tallies>,
): Calls => ({
  statistics: ({ scope }) => succeed(statistics(tallies.get(), scope, host.now())),
  accuracy: ({ scope }) =>
    succeed(reviewedGames(pageOf(tallies.get(), scope).records, reviews.all())),
  resetStatistics: ({ variant }) => {
    const doomed = results.all().filter((record) => !variant || record.variant === variant);
    results.remove(doomed);
    // Some reviews have no record: those of challenges, and of games that are still in play.
    reviews.forget(variant ? doomed : reviews.all());
    return succeed(null);
  },
  history: ({ page, variant, won }) => {
    const variants = [...tallies.get().variants].flatMap(([key, row]) => (row ? [key] : []));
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
