// As much of Vitest as `npm run check:windows` needs, on Node's own test runner.
import * as runner from 'node:test';
import { format } from 'node:util';
import { install } from '@sinonjs/fake-timers';
import { spyOn, restoreAllMocks } from '@vitest/spy';
import { JestAsymmetricMatchers, JestChaiExpect, JestExtend } from '@vitest/expect';
import { GLOBAL_EXPECT, setState } from '@vitest/expect';
import * as chai from 'chai';

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);
export const { expect } = chai;
globalThis[GLOBAL_EXPECT] = expect;
setState({ assertionCalls: 0 }, expect);

const finishers = [];
export const onTestFinished = (finish) => finishers.push(finish);
runner.afterEach(async () => {
  for (const finish of finishers.splice(0).reverse()) await finish();
});
export const { beforeEach, afterEach } = runner;

function declarer(declare, skip = false) {
  const one = (name, body) => declare(name, { skip }, () => body());
  one.each = (rows) => (name, body) => {
    for (const row of rows) {
      const words = Array.isArray(row) ? row : [row];
      one(format(name, ...words.slice(0, name.split('%').length - 1)), () => body(...words));
    }
  };
  one.skipIf = (condition) => declarer(declare, condition);
  one.runIf = (condition) => declarer(declare, !condition);
  return one;
}
export const test = declarer(runner.test);
export const describe = declarer(runner.describe);

let clock;
export const vi = {
  spyOn,
  restoreAllMocks,
  useFakeTimers({ toFake = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] } = {}) {
    clock = install({ now: Date.now(), toFake, shouldClearNativeTimers: true });
  },
  useRealTimers() {
    clock?.uninstall();
    clock = undefined;
  },
  setSystemTime: (time) => clock.setSystemTime(time),
  advanceTimersByTime: (ms) => clock.tick(ms),
  advanceTimersByTimeAsync: (ms) => clock.tickAsync(ms),
  runOnlyPendingTimers: () => clock.runToLast(),
};
