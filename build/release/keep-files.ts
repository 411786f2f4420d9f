// Plays in the built app, and keeps its data folder and a backup as this release's fixture. Every
// later release must open them and find what this one found.
import assert from 'node:assert/strict';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TableUpdate } from '#shared/bridge/table';
import { findGame } from '#shared/games/catalogue';
import { isWhole } from '#shared/review/review';
import { version } from '../../package.json';
import { WINDOW_FORMAT } from '../../src-main/electron/window-state';
import { asking, everythingIn, type Ask } from './facts';
import { COMMAND, FAKE_CLOCK, startHost } from '../driver/host-process';
import { wonDeal } from '../solver/easy-deals';
import { scratchFolder } from '../driver/scratch';
import { connectBridge } from '../driver/socket-bridge';

const TARGET = join('tests', 'fixtures', 'releases', version);
assert(!existsSync(TARGET), `${TARGET} exists, and a release's files are never made again.`);

/** One for each way of spelling a move or shuffling mid-game. The last is left on the table. */
const GAMES = ['freecell', 'spider', 'pyramid', 'golf', 'montana', 'la-belle-lucie', 'klondike'];
const [WON_DAY, TRIED_DAY] = ['2026-02-02', '2026-02-03'];

const clock = join(scratchFolder(), 'clock');
let offset = Date.UTC(2026, 2, 1, 12) - Date.now();
function passMinutes(minutes: number): void {
  writeFileSync(`${clock}.next`, String((offset += minutes * 60_000)));
  renameSync(`${clock}.next`, clock);
}

async function inApp<T>(folder: string, use: (ask: Ask) => Promise<T>): Promise<T> {
  passMinutes(1);
  const host = await startHost(folder, {
    command: [process.execPath, '-r', FAKE_CLOCK, COMMAND],
    env: { CLOCK_OFFSET_FILE: clock, TZ: 'UTC' },
  });
  const bridge = connectBridge(host.address);
  return use(asking((name, ...argument) => bridge.call(name, ...argument))).finally(() =>
    host.stop(),
  );
}

async function wander(ask: Ask, { view }: TableUpdate): Promise<void> {
  for (let turn = 0; turn < 12 && view.moves.length > 0; turn++) {
    const { move } = view.moves[turn % 3 === 2 ? view.moves.length - 1 : 0];
    ({ view } = await ask('play', { move }));
  }
  passMinutes(3);
  await ask('undo');
}

async function win(ask: Ask, { view }: TableUpdate): Promise<void> {
  const { deal, line } = wonDeal(view.game, view.deal);
  if (deal !== view.deal) await ask('newDeal', { game: view.game, deal });
  for (const move of line) await ask('play', { move });
}

/** One pixel. */
const PICTURE = 'data:image/webp;base64,UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==';

async function makeOwnThings(ask: Ask): Promise<void> {
  await ask('keepPicture', { use: 'back', url: PICTURE });
  await ask('noteLesson', { game: 'golf', isFinished: true });
  const rules = { ...findGame('freecell')!.rules, cells: { count: 5 } };
  const game = await ask('saveOwnGame', { name: 'Cinq cellules', rules });
  await wander(ask, await ask('newDeal', { game, deal: 617 }));
  await win(ask, await ask('newDeal', { game: 'black-hole', deal: 1 }));
  const { id } = (await ask('openReview', {})).game;
  while (!isWhole(await ask('continueReview', { id })));
  await wander(ask, await ask('newDeal', { game: 'bakers-game', deal: 617 }));
  const text = await ask('positionText', { seesEveryCard: false });
  const [board] = await ask('readBoard', { text: text! });
  await wander(ask, await ask('bringDeal', board));
}

const folder = scratchFolder();
const backup = await inApp(folder, async (ask) => {
  await ask('open');
  await ask('changeSettings', { autoMove: 'off', felt: 'wine', fourColor: true });
  await ask('setFavourite', { game: 'smokey', favourite: true });
  await win(ask, await ask('newDeal', { game: 'klondike', deal: 1 }));
  await wander(ask, await ask('newDeal', { game: 'klondike', deal: 2 }));
  await win(ask, await ask('playDaily', { date: WON_DAY }));
  await wander(ask, await ask('playDaily', { date: TRIED_DAY }));
  await makeOwnThings(ask);
  await ask('switchGame', { game: 'klondike' });
  await ask('changeSettings', { deals: 'winnable' });
  await ask('assistance');
  const reserve = join(folder, 'deals', 'klondike.json');
  const hasDealReady = () => existsSync(reserve) && readFileSync(reserve).includes('"ready":[{');
  while (!hasDealReady()) await sleep(50);
  await ask('changeSettings', { deals: 'random' });
  for (const game of GAMES) {
    const houseRules = game === 'klondike' ? { draw: 2 as const } : {};
    await wander(ask, await ask('newDeal', { game, deal: 617, houseRules }));
  }
  return (await ask('exportBackup')).text;
});

// Only Electron writes this one.
const window = {
  bounds: { x: 40, y: 50, width: 1100, height: 750 },
  maximized: true,
  fullScreen: false,
};
const windowFile = { version: WINDOW_FORMAT.version, content: WINDOW_FORMAT.schema.parse(window) };
writeFileSync(join(folder, 'window.json'), JSON.stringify(windowFile));

const data = join(TARGET, 'data');
mkdirSync(data, { recursive: true });
for (const name of readdirSync(folder)) {
  if (['last-good', 'staging', 'owner.key'].includes(name)) continue;
  cpSync(join(folder, name), join(data, name), { recursive: true });
}
const scope = { games: GAMES, dailies: [TRIED_DAY], withOwn: true };
const found = await inApp(folder, (ask) => everythingIn(ask, scope));
const expected = { ...scope, window, found };
writeFileSync(join(TARGET, 'expected.json'), JSON.stringify(expected, null, 1));
writeFileSync(join(TARGET, 'backup.json'), backup);
console.log(`Made ${TARGET}.`);
