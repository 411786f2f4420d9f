import { z } from 'zod';
import { message } from '#shared/messages/message';
import type { GameRecord, PlayedGame, RecordKey } from '#shared/records/game-record';
import { ORIGINS_PATTERN } from '#shared/records/origins';
import { dealCardsSchema, type DealCards } from '#shared/rules/deal-cards';
import type { Format, Storage } from '../../storage/storage';
import { fromColumns, MONTH_FORMAT, supersedes, toColumns } from './month-format';

type Replay = [id: string, moves: string, origins?: string, cards?: DealCards];

const byId = (replays: readonly Replay[] = []) =>
  new Map(replays.map((replay) => [replay[0], replay]));

const REPLAYS_FORMAT: Format<Replay[]> = {
  version: 2,
  upgrades: { 1: (content) => content },
  title: message('file-replays'),
  merge: (held, arriving) => [...byId([...arriving, ...held]).values()],
  schema: z.array(
    z.tuple([
      z.string(),
      z.string(),
      z.string().regex(ORIGINS_PATTERN).optional(),
      dealCardsSchema.optional(),
    ]),
  ),
};

/** About a year's. What is held can be written again if the data folder vanishes. */
const REPLAY_FILES_HELD = 48;

// Files are named for when an attempt began, in UTC: that never changes, so a record has one place.
export const monthOf = ({ startedAt }: RecordKey) => new Date(startedAt).toISOString().slice(0, 7);
const weekOf = (key: RecordKey) =>
  `${monthOf(key)}.${Math.ceil(new Date(key.startedAt).getUTCDate() / 8)}`;

const byEnding = (one: GameRecord, other: GameRecord) => one.endedAt - other.endedAt;

function grouped<Item>(items: readonly Item[], nameOf: (item: Item) => string) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const name = nameOf(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

/** Splits games into lots that each go to the same files. */
export const byMonth = <Game extends RecordKey>(games: readonly Game[]): Game[][] => [
  ...grouped(games, monthOf).values(),
];

/**
 * Every finished attempt: a file of records to a month, with the bulky moves kept apart. A new
 * result touches only its own month.
 */
export class Results {
  private readonly storage: Storage;
  private readonly months = new Map<string, GameRecord[]>();
  private inOrder: GameRecord[] | undefined;

  constructor(storage: Storage) {
    this.storage = storage;
    storage.onArrival((names) => {
      for (const name of names) {
        if (!name.startsWith('results/')) continue;
        this.months.delete(name.slice('results/'.length));
        this.inOrder = undefined;
      }
    });
  }

  /** In the order in which they ended. It stays the same list for as long as it only grows at its end. */
  all(): readonly GameRecord[] {
    this.inOrder ??= ([] as GameRecord[])
      .concat(...this.monthNames().map((name) => this.month(name)))
      .sort(byEnding);
    return this.inOrder;
  }

  /** Reads a file at each step. */
  *readMonths(): Generator<unknown> {
    for (const name of this.monthNames()) yield this.month(name);
  }

  /** Reads a file at each step. */
  *readLatestReplays(): Generator<unknown> {
    const weeks = this.storage.list('replays').filter((name) => /^\d{4}-\d\d\.\d$/.test(name));
    for (const week of weeks.slice(-REPLAY_FILES_HELD)) yield this.replays(week).read();
  }

  find(key: RecordKey): GameRecord | undefined {
    return this.month(monthOf(key)).find(({ id }) => id === key.id);
  }

  withMoves(records: readonly GameRecord[]): PlayedGame[] {
    return [...grouped(records, weekOf)].flatMap(([week, ofWeek]) => {
      const replays = byId(this.replays(week).read());
      return ofWeek.map((record) => {
        const [, moves = null, origins = null, cards] = replays.get(record.id) ?? [];
        return { ...record, moves, origins, ...(cards && { cards }) };
      });
    });
  }

  /** Safe to repeat. Tells how many of the games were news. */
  add(games: readonly PlayedGame[]): number {
    let added = 0;
    for (const [name, ofMonth] of grouped(games, monthOf)) {
      const held = new Map(this.month(name).map((record) => [record.id, record]));
      const news: PlayedGame[] = [];
      for (const game of ofMonth) {
        const { moves: _, origins: __, cards: ___, ...record } = game;
        if (!supersedes(record, held.get(record.id))) continue;
        this.keepInOrder(record, held.has(record.id));
        held.set(record.id, record);
        news.push(game);
      }
      added += news.length;
      this.saveMoves(news);
      if (news.length > 0) this.saveMonth(name, [...held.values()]);
    }
    return added;
  }

  remove(keys: readonly RecordKey[]): void {
    this.inOrder = undefined;
    const gone = new Set(keys.map(({ id }) => id));
    for (const name of grouped(keys, monthOf).keys()) {
      const kept = this.month(name).filter(({ id }) => !gone.has(id));
      this.saveMonth(name, kept);
    }
    this.saveMoves(keys.map((key) => ({ ...key, moves: null, origins: null })));
  }

  private keepInOrder(record: GameRecord, replacesOne: boolean): void {
    const latest = this.inOrder?.at(-1);
    if (replacesOne || (latest && record.endedAt <= latest.endedAt)) this.inOrder = undefined;
    this.inOrder?.push(record);
  }

  private monthNames(): string[] {
    return this.storage.list('results').filter((name) => /^\d{4}-\d\d$/.test(name));
  }

  private month(name: string): GameRecord[] {
    let records = this.months.get(name);
    if (!records) {
      const columns = this.storage.document(`results/${name}`, MONTH_FORMAT).read();
      // Months that are each in order are soon put in order together.
      records = columns ? fromColumns(columns).sort(byEnding) : [];
      this.months.set(name, records);
    }
    return records;
  }

  private saveMonth(name: string, records: GameRecord[]): void {
    this.months.set(name, records);
    this.storage.document(`results/${name}`, MONTH_FORMAT).write(toColumns(records));
  }

  private replays(week: string) {
    return this.storage.document(`replays/${week}`, REPLAYS_FORMAT);
  }

  private saveMoves(
    games: readonly (RecordKey & Pick<PlayedGame, 'moves' | 'origins' | 'cards'>)[],
  ): void {
    for (const [week, ofWeek] of grouped(games, weekOf)) {
      const document = this.replays(week);
      const all = byId(document.read());
      for (const { id, moves, origins, cards } of ofWeek) {
        if (moves === null) all.delete(id);
        else if (cards) all.set(id, [id, moves, origins ?? '', cards]);
        else all.set(id, origins === null ? [id, moves] : [id, moves, origins]);
      }
      if (all.size === 0) document.remove();
      else document.write([...all.values()]);
    }
  }
}
