import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { DAMAGE, filesUnder, keptAside } from '../../support/damage';
import { everythingIn } from '../../../build/release/facts';
import { RELEASES } from '../../support/releases';
import { startServices } from '../../support/services';

async function explore(app, scope) {
  const { notices } = await app.call('open');
  const found = await everythingIn(app.call, scope);
  const later = app.events.flatMap(({ name, payload }) => (name === 'notice' ? [payload] : []));
  await app.services.close();
  return { found, notices: [...notices, ...later] };
}

test('this release has kept its files: `npm run keep-release-files`', () => {
  expect(RELEASES.map((release) => release.version)).toContain(version);
});

describe.each(RELEASES)('what release $version stored', (release) => {
  test('opens whole', async () => {
    const folder = release.dataFolder();
    const { found, notices } = await explore(startServices({ folder }), release);
    expect(found).toMatchObject(release.found);
    expect([notices, keptAside(folder)]).toEqual([[], []]);
  });

  test('comes back whole from its backup', async () => {
    const app = startServices();
    await app.call('importBackup', { text: release.backup, withSettings: true });
    const { found } = await explore(app, release);
    // A backup leaves out what the solver can find again.
    const { 'deals/klondike': _, ...kept } = release.found;
    expect(found).toMatchObject(kept);
  });
});

describe('one bad file', () => {
  const release = RELEASES.find((each) => each.version === version) ?? RELEASES[0];
  const files = filesUnder(release.dataFolder());
  const briefly = { games: ['golf', 'klondike'], dailies: release.dailies, withUndo: false };
  const partsOf = ({ found }) => Object.keys(found);

  /** A file of each kind, and the parts that are lost with it when its copy is bad too. */
  const KINDS = {
    settings: ['settings'],
    library: ['library'],
    daily: ['daily'],
    'games/klondike': ['games/klondike'],
    'games/golf': ['games/golf'],
    [`games/daily.${release.dailies[0]}`]: [`games/daily.${release.dailies[0]}`],
    'results/2026-03': ['results', 'replays'],
    'replays/2026-03.1': ['replays'],
    'deals/klondike': ['deals/klondike'],
  };

  const OWN_KINDS = {
    'own-games': 'own-games',
    'pictures/back': 'pictures',
    'reviews/2026-03': 'reviews',
    'games/brought': 'games/brought',
  };

  test('is tried for every kind of file', () => {
    const kindOf = (name) => name.split(/[/.]/)[0];
    // The window's file is Electron's, and is tried with that host.
    const tried = [
      ...Object.keys(KINDS),
      ...Object.keys(OWN_KINDS),
      'assisted',
      'window',
      'last-good',
    ];
    expect(new Set(files.map(kindOf))).toEqual(new Set(tried.map(kindOf)));
  });

  async function exploreHarmed(paths, damage, scope = briefly) {
    const folder = release.dataFolder();
    const bad = paths.map((path) => {
      const bytes = Buffer.from(damage(readFileSync(join(folder, path))));
      writeFileSync(join(folder, path), bytes);
      return bytes;
    });
    const outcome = await explore(startServices({ folder }), scope);
    expect(keptAside(folder)).toEqual(bad);
    expect(outcome.notices).toMatchObject([{ text: expect.stringContaining('kept-aside') }]);
    return outcome;
  }

  describe.each(Object.entries(KINDS))('%s', (name, lostWithIt) => {
    test.each(Object.entries(DAMAGE))('%s costs nothing', async (_, damage) => {
      const outcome = await exploreHarmed([`${name}.json`], damage);
      for (const part of partsOf(outcome)) {
        expect({ [part]: outcome.found[part] }).toMatchObject({ [part]: release.found[part] });
      }
    });

    test('with its copy gone bad too, costs only itself', async () => {
      const paths = [`${name}.json`, `last-good/${name}.json`];
      const outcome = await exploreHarmed(paths, DAMAGE['from a newer version']);
      for (const part of partsOf(outcome).filter((each) => !lostWithIt.includes(each))) {
        expect({ [part]: outcome.found[part] }).toMatchObject({ [part]: release.found[part] });
      }
    });
  });

  test.each(Object.entries(OWN_KINDS))(
    '%s from a newer version costs nothing',
    async (name, part) => {
      const scope = { ...briefly, withOwn: true };
      const { found } = await exploreHarmed(
        [`${name}.json`],
        DAMAGE['from a newer version'],
        scope,
      );
      expect(found[part]).toMatchObject(release.found[part]);
    },
  );

  test.each(Object.entries(DAMAGE))(
    'the list of assisted deals %s costs nothing',
    async (_, damage) => {
      const folder = release.dataFolder();
      const file = join(folder, 'assisted.json');
      const good = readFileSync(file);
      const bad = Buffer.from(damage(good));
      writeFileSync(file, bad);
      await startServices({ folder }).call('exportBackup');
      expect([keptAside(folder), readFileSync(file)]).toEqual([[bad], good]);
    },
  );

  test('one bad setting costs only itself, and is not overwritten', async () => {
    const folder = release.dataFolder();
    const file = join(folder, 'settings.json');
    writeFileSync(file, readFileSync(file, 'utf8').replace('"wine"', '"tartan"'));
    const app = startServices({ folder });
    const { settings, notices } = await app.call('open');
    expect(settings).toMatchObject({ ...release.found.settings, felt: 'green' });
    expect(notices).toMatchObject([{ text: expect.stringContaining('felt') }]);
    await app.call('changeSettings', { sound: false });
    expect(readFileSync(file, 'utf8')).toContain('"tartan"');
  });
});
