import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '#shared/games/catalogue';
import { bin } from '../../package.json';
import { scratchFolder } from '../../build/driver/scratch';

function baize(args, input: string | Buffer = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin.baize, ...args], { input });
  const lines = String(stdout).split('\n').filter(Boolean);
  return { status, lines: lines.map((line) => JSON.parse(line)), error: String(stderr) };
}

const [klondike] = baize(['deal', 'klondike', '1']).lines;
const OPENING_MOVES = ['t2-f1', 't2-f2', 't2-f3', 't2-f4', 't1-t6', 't2-t1', 's'];
const jsonLines = (...lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

test('games lists the catalogue', () => {
  const { status, lines } = baize(['games']);
  expect(status).toBe(0);
  expect(lines).toEqual(
    GAMES.map(({ id, name, family, aliases }) => ({ id, name, family, aliases })),
  );
});

test('deal gives the rows that the game deals to, and moves reads them back', () => {
  const [canfield] = baize(['deal', 'canfield', '7']).lines;
  expect(Object.keys(canfield)).toEqual([
    'id',
    'game',
    'deal',
    'tableau',
    'stock',
    'foundations',
    'reserve',
  ]);
  expect(baize(['moves'], jsonLines(canfield)).lines[0].moves).toContain('s');
});

test('read gives a line that solve takes, and deal has the negative deals', () => {
  const board = 'tests/fixtures/boards/pysolfc.board';
  const { lines } = baize(['read', board, '--game', 'freecell']);
  expect(lines).toMatchObject([{ id: 'pysolfc', game: 'freecell', midGame: true }]);
  expect(baize(['solve'], jsonLines(...lines)).lines[0].verdict).toBe('winnable');
  expect(baize(['read', '--game', 'freecell'], 'AS '.repeat(50_000))).toMatchObject({
    status: 1,
    lines: [{ id: 'board', error: expect.stringContaining('100 kB') }],
  });
  expect(baize(['deal', 'freecell', '-2']).lines[0].tableau[0][1]).toBe('KS');
});

test.each([
  [['deal', 'klondyke', '1'], 'no game with the id "klondyke"'],
  [['deal', 'klondike', '0'], 'from 1 to 2147483647'],
  [['deal', 'klondike', '1e3'], 'not "1e3"'],
  [['moves', 'absent.jsonl'], 'Cannot read absent.jsonl: there is no such file'],
  [['slove'], "unknown command 'slove'"],
  [['moves', 'tests'], 'it is a folder'],
  [['games', 'klondike'], 'too many arguments'],
  [['deal', 'klondike', '1', 'two'], 'not "two"'],
  [['daily', '2026-01-01', '2026-02-30'], 'no such day as 2026-02-30'],
  [['daily', '2026-02-30', '--all'], 'no such day as 2026-02-30'],
  [['--game', 'spider', 'solve'], "'--game' has no effect on 'solve'"],
])('%j fails and names the cause', (args, cause) => {
  expect(baize(args)).toEqual({ status: 1, lines: [], error: expect.stringContaining(cause) });
});

test.each([
  ['spider-1-suit', { S: 'H' }, true],
  ['spider-2-suits', { S: 'C', H: 'D' }, true],
  ['spider-2-suits', { H: 'C' }, false],
])('%s may be written in other suits, if of the right colours: %j', (game, others, isRead) => {
  const [deal] = baize(['deal', game, '5']).lines;
  const text = jsonLines(deal).replace(
    /"(\w)([SH])"/g,
    (_, rank, suit) => `"${rank}${others[suit] ?? suit}"`,
  );
  const [own, other] = baize(['moves'], jsonLines(deal) + text).lines;
  expect(other).toEqual(isRead ? own : { id: deal.id, error: expect.stringContaining('too many') });
});

test('moves forgives how a line was typed or saved', () => {
  const text = JSON.stringify({ ...klondike, extra: 1 });
  const typed = text.replaceAll('"T', '"10').toLowerCase();
  const file = join(scratchFolder(), 'deals.jsonl');
  writeFileSync(file, `\uFEFF${text}\r\n\r\n  \r\n${typed}`);
  const answer = { id: 'klondike-1', moves: OPENING_MOVES, won: false, score: 0 };
  expect(baize(['moves', file])).toMatchObject({ status: 0, lines: [answer, answer] });
  expect(baize(['moves'], Buffer.from(`\uFEFF${text}\r\n`, 'utf16le')).lines).toEqual([answer]);
});

test('a bad line names its fault, and the others still run', () => {
  const [first, ...rest] = klondike.stock;
  const faults = [
    [{ game: 'snap' }, 'There is no game with the id "snap".'],
    [{ stock: rest }, `missing ${first}`],
    [{ stock: [first, ...klondike.stock] }, `too many of ${first}`],
    [{ stock: ['1X', ...rest] }, '"1X" in pile s is not a card.'],
    [{ tableau: klondike.tableau.toReversed() }, 'Pile t1 holds 7 cards, but is dealt 1.'],
    [{ tableau: 'none' }, '"tableau": expected array'],
    [{ moves: ['s', 't1-t9'] }, 'Move 2, "t1-t9": This game has no pile t9.'],
    [{ moves: ['w-f1'] }, 'Move 1, "w-f1": There is no card there.'],
  ];
  const input = jsonLines(...faults.map(([change], id) => ({ ...klondike, ...change, id })));
  const { status, lines } = baize(['moves'], `${input}{oops\n${jsonLines(klondike)}`);
  expect(status).toBe(1);
  expect(lines).toEqual([
    ...faults.map(([, cause], id) => ({ id, error: expect.stringContaining(cause) })),
    { id: null, error: expect.stringContaining('not JSON') },
    { id: 'klondike-1', moves: OPENING_MOVES, won: false, score: 0 },
  ]);
});

test('solve gives a verdict for each line, and a win that moves accepts', () => {
  const [won, lost] = ['1', '11982'].map((deal) => baize(['deal', 'freecell', deal]).lines[0]);
  const input = jsonLines(won, { id: 'bad', game: 'freecell' }, lost);
  const { status, lines } = baize(['solve', '--ms', '60000'], input);
  expect(status).toBe(1);
  expect(lines).toEqual([
    { id: won.id, verdict: 'winnable', moves: expect.any(Array), ms: expect.any(Number) },
    { id: 'bad', error: expect.any(String) },
    { id: lost.id, verdict: 'unwinnable', moves: [], ms: expect.any(Number) },
  ]);
  expect(baize(['moves'], jsonLines({ ...won, moves: lines[0].moves })).lines[0].won).toBe(true);
  expect(baize(['solve', '--ms', '0'], jsonLines(lost)).lines[0].verdict).toBe('unknown');
});

test('autoplay makes the moves that hint gives, each asked for afresh', () => {
  const [deal] = baize(['deal', 'yukon', '1']).lines;
  const [{ id, won, moves }] = baize(['autoplay'], jsonLines(deal)).lines;
  expect(id).toBe(deal.id);
  expect(baize(['moves'], jsonLines({ ...deal, moves })).lines[0].won).toBe(won);
  // Backwards, so that no line goes on from the one before it.
  const counts = [moves.length, 12, 7, 3, 0];
  const input = jsonLines(...counts.map((count) => ({ ...deal, moves: moves.slice(0, count) })));
  expect(baize(['hint'], input).lines).toMatchObject(
    counts.map((count) => ({ id, move: moves[count] ?? null, reason: expect.any(String) })),
  );
  const [rest] = baize(['autoplay'], jsonLines({ ...deal, moves: moves.slice(0, 7) })).lines;
  expect(rest.moves).toEqual(moves.slice(7));
});

test('solve refuses a time that is not a number', () => {
  const { status, error } = baize(['solve', '--ms', 'soon']);
  expect(status).toBe(1);
  expect(error).toContain('must be a number of milliseconds');
});

test("a game's file, as Windows saves it again, deals lines that the other commands take", () => {
  const { stdout } = spawnSync(process.execPath, [bin.baize, 'rules', 'klondike']);
  const file = join(scratchFolder(), 'mine.json');
  const edited = String(stdout).replace('"goal"', '"cells": { "count": 1 },\n"goal"');
  writeFileSync(file, `\uFEFF${edited.replaceAll('\n', '\r\n')}`, 'utf16le');
  const [line] = baize(['deal', file, '1']).lines;
  expect(line).toMatchObject({ tableau: klondike.tableau, rules: { cells: { count: 1 } } });
  const played = jsonLines({ ...line, moves: ['t7-c1'] });
  expect(baize(['moves'], played).lines[0].moves).toContain('s');
  expect(baize(['solve', '--ms', '20000'], played).lines[0].verdict).toBe('winnable');

  writeFileSync(file, edited.replace('"count": 1', '"count": 99'));
  const refused = baize(['deal', file, '1']);
  expect(refused).toMatchObject({ status: 1, error: expect.stringContaining('at most 16') });
});

test('review gives a turn for each move, and marks the one that lost', () => {
  const [freecell] = baize(['deal', 'freecell', '1']).lines;
  const moves = ['t2-c1', 't2-c2', 'T2-C3', 't2-c4'];
  const { status, lines } = baize(
    ['review'],
    jsonLines({ ...freecell, moves }, freecell, { id: 7 }),
  );
  expect(lines[0].turns).toEqual([
    { move: 't2-c1', chance: 1, best: 't2-c1', bestChance: 1, mark: null },
    { move: 't2-c2', chance: 1, best: 't2-c2', bestChance: 1, mark: null },
    { move: 't2-c3', chance: 0, best: expect.any(String), bestChance: 1, mark: 'blunder' },
    { move: 't2-c4', chance: 0, best: 't2-c4', bestChance: 0, mark: null },
  ]);
  expect(lines.slice(1)).toEqual([
    { id: freecell.id, turns: [] },
    { id: 7, error: expect.any(String) },
  ]);
  expect(status).toBe(1);
});
