// The long run: `npm run check:faults -- [SCHEDULES] [FIRST SEED]`. It needs Vitest's fake clock.
import { startVitest } from 'vitest/node';

const [schedules = 10_000, seed = 1] = process.argv.slice(2).map(Number);
if (![schedules, seed].every((number) => Number.isInteger(number) && number > 0)) {
  throw new Error('The number of schedules and the seed must be whole numbers.');
}
process.env.FAULT_SCHEDULES = String(schedules);
process.env.FAULT_SEED = String(seed);
await startVitest('test', ['tests/unit/storage/faults.test.ts'], {
  watch: false,
  reporters: ['verbose'],
  testTimeout: 30 * 60_000,
});
