import { z } from 'zod';
import { message } from '#shared/messages/message';
import { LAST_MOMENT, type GameRecord } from '#shared/records/game-record';
import { SCORE_KINDS, type ScoreKind } from '#shared/rules/scores/scorecard';
import type { Format } from '../../storage/storage';

/** A month's records, a list to each field: several times quicker to read than one of objects. */
export type Columns = { [Field in keyof GameRecord]: GameRecord[Field][] };

// Checked by plain loops, since zod's own arrays would take longer than all the rest together.
const column = <Value>(fits: (value: unknown) => boolean) =>
  z.custom<Value[]>((values) => Array.isArray(values) && values.every(fits));

const texts = column<string>((value) => typeof value === 'string');
const flags = column<boolean>((value) => typeof value === 'boolean');
const counts = column<number>((value) => typeof value === 'number' && value >= 0);
const countsIfKept = column<number | null>(
  (value) => value === null || (typeof value === 'number' && value >= 0),
);
const KINDS = new Set<unknown>([...SCORE_KINDS, null]);
const moments = column<number>(
  (value) => typeof value === 'number' && value >= 0 && value <= LAST_MOMENT,
);

/** The first result stands, except that an attempt given up in one place may be won in another. */
export const supersedes = (game: GameRecord, held: GameRecord | undefined): boolean =>
  !held || (game.won && !held.won);

function joinRecords(first: GameRecord[], later: GameRecord[]): GameRecord[] {
  const all = new Map(first.map((record) => [record.id, record]));
  for (const record of later)
    if (supersedes(record, all.get(record.id))) all.set(record.id, record);
  return [...all.values()];
}

export const MONTH_FORMAT: Format<Columns> = {
  version: 2,
  upgrades: {
    1: (content) => {
      const columns = z.looseObject({ id: texts }).parse(content);
      const [revision, none] = [columns.id.map(() => 1), columns.id.map(() => null)];
      return { ...columns, revision, scoreKind: none, hints: none, undos: none };
    },
  },
  title: message('file-results'),
  merge: (held, arriving) => toColumns(joinRecords(fromColumns(arriving), fromColumns(held))),
  schema: z
    .object({
      id: texts,
      variant: texts,
      revision: counts,
      deal: column<number>(Number.isInteger),
      daily: column<string | null>((value) => value === null || typeof value === 'string'),
      won: flags,
      assisted: flags,
      startedAt: moments,
      endedAt: moments,
      elapsedMs: counts,
      moveCount: counts,
      score: column<number>(Number.isInteger),
      scoreKind: column<ScoreKind | null>((value) => KINDS.has(value)),
      hints: countsIfKept,
      undos: countsIfKept,
    })
    .refine((columns) =>
      Object.values(columns).every(({ length }) => length === columns.id.length),
    ),
};

export const fromColumns = (columns: Columns): GameRecord[] =>
  columns.id.map((id, row) => ({
    id,
    variant: columns.variant[row],
    revision: columns.revision[row],
    deal: columns.deal[row],
    daily: columns.daily[row],
    won: columns.won[row],
    assisted: columns.assisted[row],
    startedAt: columns.startedAt[row],
    endedAt: columns.endedAt[row],
    elapsedMs: columns.elapsedMs[row],
    moveCount: columns.moveCount[row],
    score: columns.score[row],
    scoreKind: columns.scoreKind[row],
    hints: columns.hints[row],
    undos: columns.undos[row],
  }));

export function toColumns(records: readonly GameRecord[]): Columns {
  const all = <Field extends keyof GameRecord>(field: Field) =>
    records.map((record) => record[field]);
  return {
    id: all('id'),
    variant: all('variant'),
    revision: all('revision'),
    deal: all('deal'),
    daily: all('daily'),
    won: all('won'),
    assisted: all('assisted'),
    startedAt: all('startedAt'),
    endedAt: all('endedAt'),
    elapsedMs: all('elapsedMs'),
    moveCount: all('moveCount'),
    score: all('score'),
    scoreKind: all('scoreKind'),
    hints: all('hints'),
    undos: all('undos'),
  };
}
