import { expect, test } from 'vitest';
import { playSessions } from '../../support/model/model';

// `npm run check:model` plays many more.
test('whatever the player does, no move is lost and nothing changes unasked', async () => {
  expect(await playSessions({ seed: 1, numRuns: 100 })).toBeGreaterThan(2000);
});
