import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { CATALOGUE } from '#shared/games/catalogue';
import { FAMILIES } from '#shared/games/game';
import { proseIn } from '../../support/prose';

/** The command line stays English. */
const COMMAND_LINE = /^src-main\/(cli\/|host\/launch-options)/;

/** Data, which `gameName` and `familyName` put into words. */
const NAMES = new Set([
  ...FAMILIES,
  ...CATALOGUE.list().flatMap((game) => [game.name, ...game.aliases]),
]);

/** Literals that read as prose, but are for other programs or for programmers. */
const NOT_FOR_PLAYERS = {
  'src-main/browser/find-chromium.ts': /^(Google Chrome|Chromium|Microsoft Edge|Brave Browser)$/,
  'src-main/browser/server.ts': /^HTTP/,
  'src-main/electron/chromium.ts': /EXCLUDE/,
  'src-main/host/folders.ts': /^(Roaming|Library|Caches|Application Support|Baize)$/,
  'src-main/host/page-files.ts': /^img-src/,
  'src-main/host/router.ts': /^A call needs/,
  'src-main/storage/storage-notices.ts': /^file ¤$/,
  'src-renderer/commands/shortcuts.ts': /^Plus$/,
  'src-renderer/deck/signs.ts': /^Baize Index$/,
  'src-renderer/presses/buttons.ts': /^Mac$/,
  'src-renderer/presses/guard.ts': /^(button, |(Shift|Control|Alt|Meta)$)/,
  'src-renderer/presses/keys.ts': /^(Digit|Key)$/,
  'src-renderer/screens/bring/paste-pane.tsx': /^(Foundations: H-J|Other$)/,
  'src-renderer/shell/arrivals.ts': /^Files$/,
  'src-renderer/table/celebration/show.ts': /^(rgb|radial-gradient)\(/,
  'src-renderer/table/drawing/sprites.ts': /^(ring|caption|shadow) ¤/,
  'src-shared/boards/json-board.ts': /^tableau piles$/,
  'src-shared/boards/write-position.ts': /^(Foundations:|Freecells:|¤# game: )/,
  'src-shared/records/game-record.ts': /^expected a game id$/,
  'src-shared/solver/chance/curve.ts': /^(network|spider) ¤$/,
};

const sources = ['src-main', 'src-renderer', 'src-shared']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => posix.join(folder, ...file.split(sep))),
  )
  .filter((file) => /(?<!\.d)\.tsx?$/.test(file) && !COMMAND_LINE.test(file));

const proseOf = (file) => proseIn(file, readFileSync(file, 'utf8'));

test('no source file holds words for the player', () => {
  const isExcused = (file, text) =>
    NOT_FOR_PLAYERS[file]?.test(text) || (file.startsWith('src-shared/games/') && NAMES.has(text));
  const found = sources.flatMap((file) =>
    proseOf(file)
      .filter((text) => !isExcused(file, text))
      .map((text) => `${file}: ${text}`),
  );
  expect(sources.length).toBeGreaterThan(300);
  expect(found).toEqual([]);
});

test('no excuse outlives its literal', () => {
  for (const [file, excuse] of Object.entries(NOT_FOR_PLAYERS)) {
    expect(proseOf(file), file).toContainEqual(expect.stringMatching(excuse));
  }
});

test('the page itself has no words but the name', () => {
  const html = readFileSync('src-renderer/index.html', 'utf8');
  expect(html.replace(/<[^>]*>/g, '').trim()).toBe('Baize');
});

test.each([
  '<p>moves</p>',
  '<a title="close" />',
  '<B label={open ? "Hide" : t("show")} />',
  'say("The game is over.")',
  'fail(`no game called ${id}`)',
  'const words = `${count} cards`',
  'const words = count + " cards"',
  'const tab = { label: "Display" }',
])('%s is prose', (source) => expect(proseIn('sample.tsx', source)).toHaveLength(1));

test.each([
  '<p class="soft small">{t("page-title")} · </p>',
  'throw new Error("This cannot happen.")',
  'if (event.key === "Delete") page.querySelector("dialog button")',
])('%s is not', (source) => expect(proseIn('sample.tsx', source)).toEqual([]));
