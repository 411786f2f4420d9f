import { expect, test } from 'vitest';
import { english } from '#shared/messages/english';
import { describeExport, describeImport } from '../../../src-renderer/screens/records/backup-words';

const NOTHING = {
  results: 0,
  dailies: 0,
  gamesInProgress: 0,
  gamesPassedOver: 0,
  ownGames: 0,
  favourites: 0,
  settings: 0,
};

test.each([
  [{}, 'This backup adds nothing new.'],
  [
    { results: 1200, gamesInProgress: 2, settings: 1 },
    'Imported 1,200 past games, 2 games in progress and 1 setting.',
  ],
  [
    { gamesPassedOver: 1 },
    "A game in progress differs from your own, so both are kept: the backup's is set aside below.",
  ],
  [
    { dailies: 1, gamesPassedOver: 2 },
    "Imported 1 daily challenge. 2 games in progress differ from your own, so all are kept: the backup's are set aside below.",
  ],
])('an import of %j says what it did', (counts, said) => {
  expect(english.format(describeImport({ ...NOTHING, ...counts }))).toBe(said);
});

test('an export says how many games went without their moves', () => {
  expect(english.format(describeExport({ fileName: 'b.json', results: 9, movesLeftOut: 2 }))).toBe(
    'b.json holds 9 past games, with your calendar, games in progress and settings. ' +
      'To keep it small enough to import, the oldest 2 games went without moves.',
  );
});
