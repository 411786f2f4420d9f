// `npm run check:windows -- [PART...]`: Baize on Windows's own Node. See docs/hosts.md.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findGame } from '#shared/games/catalogue';
import { formatMove } from '#shared/rules/notation';
import { solve } from '#shared/solver/solve';
import { knownWinnableDeals } from '#shared/survey/win-share';
import { COMMAND, stopProcess } from '../../build/driver/host-process';
import { launchChromium } from '../../build/driver/hosts';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge } from '../../build/driver/socket-bridge';
import { TableDriver } from '../../build/driver/table';
import { dealOf } from '../../build/solver/solving';
import { bundle } from '../../build/windows/bundle';
import { openRig } from '../../build/windows/rig';

const [DEAL] = knownWinnableDeals('smokey');

const rig = openRig();
const scratch = join(scratchFolder(), 'Мои игры 接龍');
mkdirSync(scratch);
const output = join(scratch, 'output.txt');
const printed = () => readFileSync(output, 'utf8');

/** Wine sets TEMP for itself, so the script sets it again. */
const inScratch = `data:text/javascript,process.env.TEMP=${encodeURIComponent(JSON.stringify(rig.pathOf(scratch)))}`;

async function run(source, ...words) {
  const script = rig.pathOf(await bundle(source));
  const child = rig.start(['--test-reporter=tap', '--import', inScratch, script, ...words], output);
  const [status] = await once(child, 'exit');
  assert.equal(status, 0, `${source} failed:\n${printed()}`);
  const counts = printed().match(/^# (pass|skipped) [1-9]\d*/gm);
  console.log(counts ? `${source}: ${counts.join(' ').replaceAll('# ', '')}` : printed());
}

async function winWithResume() {
  const position = dealOf(findGame('smokey'), DEAL);
  const { verdict, moves } = solve(position, { maxNodes: 200_000 });
  assert.equal(verdict, 'winnable');
  const line = moves.map((move) => formatMove(position.ruleset.piles, move));
  const folder = rig.pathOf(join(scratch, 'Données de Zoë'));
  const browser = await launchChromium();

  async function sitting(flags, play) {
    const words = [rig.pathOf(COMMAND), '--browser', '--no-open', '--data-dir', folder, ...flags];
    const host = rig.start(words, output);
    try {
      await expect.poll(printed, { timeout: 120_000 }).toMatch(/^http\S+\s/);
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.goto(printed().trim());
      const table = new TableDriver(page);
      await table.atRest();
      return await play(table, page, printed().trim());
    } finally {
      await stopProcess(host, 'SIGKILL');
    }
  }
  try {
    const left = await sitting(
      ['--game', 'smokey', '--deal', String(DEAL)],
      async (table, _, address) => {
        const bridge = connectBridge(address);
        await bridge.call('changeSettings', { autoMove: 'off', animationSpeed: 'instant' });
        bridge.close();
        await table.play(...line.slice(0, 20));
        return table.piles();
      },
    );
    await sitting([], async (table, page) => {
      assert.deepEqual(await table.piles(), left);
      await table.play(...line.slice(20));
      await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible({ timeout: 60_000 });
    });
  } finally {
    await browser.close();
  }
  console.log(`Smokey was won in ${line.length} moves with the mouse, across a kill.`);
}

const STORAGE = ['file-storage', 'kills', 'troubles', 'releases', 'faults'];
const PARTS = {
  commands: () => run('tests/hosts/command-line.test.ts'),
  async storage() {
    for (const name of STORAGE) await run(`tests/unit/storage/${name}.test.ts`);
  },
  kills: () => run('tests/checks/kills.ts', '100'),
  game: winWithResume,
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  assert(Object.hasOwn(PARTS, name), `The parts are ${Object.keys(PARTS).join(', ')}.`);
  console.log(`== ${name}`);
  await PARTS[name]().catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
