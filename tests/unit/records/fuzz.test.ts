import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOGUE } from '#shared/games/catalogue';
import { english } from '#shared/messages/english';
import { unwrap } from '#shared/result';
import { readBackup } from '../../../src-main/services/backup/read-backup';
import { BACKUP, startPlayer } from './players';

const REFUSAL = /^This (backup|file) is (damaged|from a newer|not a Baize|empty).{0,400}\.$/s;

const pathsIn = (value, path = []) => [
  path,
  ...(value && typeof value === 'object'
    ? Object.keys(value)
        .slice(0, 14)
        .flatMap((key) => pathsIn(value[key], [...path, key]))
    : []),
];

test('a backup with any stretch of its text changed is refused, or means the same', () => {
  const whole = unwrap(readBackup(CATALOGUE, BACKUP));
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.stringMatching(/^[0-9"{}[\],]{0,2}$/),
  );
  const property = fc.property(
    fc.noBias(fc.nat(BACKUP.length)),
    fc.nat(3),
    text,
    (at, length, put) => {
      const read = readBackup(CATALOGUE, BACKUP.slice(0, at) + put + BACKUP.slice(at + length));
      if (read.ok) expect(read.value).toEqual(whole);
      else expect(english.format(read.error)).toMatch(REFUSAL);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test('with no checksum to guard it, any value is refused or leaves the app working', async () => {
  const app = await startPlayer();
  const { checksum: _, ...unsealed } = JSON.parse(BACKUP);
  const paths = pathsIn(unsealed).filter((path) => path.length > 0 && !path.includes('cards'));
  const odd = [
    undefined,
    -1,
    0.5,
    1e300,
    '',
    '__proto__',
    '../x',
    '0000-01-01',
    '9999-12-31',
    'golf.d9',
  ];
  const value = fc.oneof(fc.constantFrom(...odd), fc.jsonValue({ maxDepth: 1 }));
  let taken = 0;
  const property = fc.asyncProperty(
    fc.noBias(fc.constantFrom(...paths)),
    value,
    async (path, put) => {
      const file = structuredClone(unsealed);
      path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = put;
      const text = JSON.stringify(file);
      const answer = await app.services.dispatch('importBackup', { text, withSettings: true });
      if (!answer.ok) {
        expect(answer.error).toMatch(REFUSAL);
        return;
      }
      taken++;
      await app.call('statistics', { scope: 'standard' });
      await app.call('dailyCalendar', {});
      unwrap(readBackup(CATALOGUE, (await app.call('exportBackup')).text));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(taken).toBeGreaterThan(10);
  expect((await app.reopen().call('open')).notices).toEqual([]);
});

test('nesting deep enough to overflow the stack is refused', () => {
  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  const { error } = readBackup(
    CATALOGUE,
    BACKUP.replace('"settings":{', `"settings":{"x":${deep},`),
  );
  expect(english.format(error)).toMatch(REFUSAL);
});
